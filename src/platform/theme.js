// Applies the visitor's choice of light or dark before anything is painted, on every page.
/** @param {string} theme `light`, `dark`, or anything else for the system's */
self.nimTheme = (theme) => {
  document.documentElement.dataset.theme = theme;
  document.querySelectorAll("meta[name=theme-color]").forEach((meta, index) => {
    const own = ["light", "dark"][index];
    meta.setAttribute("media", /^(light|dark)$/.test(theme) ? (own === theme ? "all" : "not all") : `(prefers-color-scheme: ${own})`);
  });
};
try {
  const chosen = self === top && /^theme (light|dark)/m.exec(localStorage.getItem("nim2.preferences") || "");
  if (chosen) self.nimTheme(chosen[1]);
} catch {
  // Storage is blocked, so nothing was chosen.
}
