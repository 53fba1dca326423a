// On a page to read: a language that is chosen here holds everywhere, and the other way round.
try {
  const KEY = "nim.language";
  const chosen = localStorage.getItem(KEY);
  /** @type {NodeListOf<HTMLAnchorElement>} */
  const links = document.querySelectorAll("footer a");
  for (const link of links) {
    const folder = link.dataset.folder || "";
    link.addEventListener("click", () => localStorage.setItem(KEY, folder));
    // A page in a language's folder is the one that was asked for.
    if (folder === chosen && link !== links[0] && !document.body.dataset.place) location.replace(link.href + location.hash);
  }
} catch {
  // Storage is blocked, so the folder alone says the language.
}
