import { add, begin, handIn, hasRows, setOf, signIn, winTask } from "../support/school.js";
import { winningMove } from "../support/solver.js";
import { expect, test } from "../support/test.js";

const SET = "title=Week+1~heaps=1-2~heaps=2-2&rule=misere";

test("two pupils share a tablet, and their mails become a table, a review and a CSV", async ({ nim, friend: tablet }) => {
  await begin(tablet, "Zoë 李", SET);
  await tablet.press("Go first");
  await tablet.win();
  await tablet.press("Next");
  await tablet.press("Go second");
  await tablet.win({ misere: true });
  await tablet.press("Next");
  const zoe = await tablet.field("Your hand-in").inputValue();
  await begin(tablet, "=1+1", SET);
  await tablet.press("Go first");
  await tablet.move("B2");
  await tablet.hasWinner("computer");
  const early = await handIn(tablet);
  await begin(tablet, " =1+1", SET);
  await tablet.press("Carry on as =1+1");
  await tablet.press("Try again");
  await tablet.press("Go first");
  await tablet.win();
  const late = await handIn(tablet);
  expect(await tablet.page.evaluate(() => Object.keys(localStorage).filter((key) => /score|progress/.test(key)))).toEqual([]);
  await begin(tablet, "Kim", "title=Other~heaps=5");
  const foreign = await handIn(tablet);

  await nim.open("/class");
  await add(nim, `Dear teacher,\n> ${zoe.replace(/.{30}/g, "$&\n> ")}\nThanks\n${late}\n${early} ${foreign}\n${zoe.slice(0, -9)}`);
  await nim.says("2 hand-ins added. 1 was here already.");
  await expect(nim.alert).toContainText("the code from Zoë 李 is damaged");
  await expect(nim.alert).toContainText("Kim: this code is for another set, “Other”");
  await nim.reload();
  await hasRows(nim, ["=1+1", "Zoë 李"]);
  await nim.says("1 pupil Task 1, at 1-2: Take 2 from heap B.");
  expect((await nim.download("Download CSV")).split("\r\n").slice(1)).toEqual(["'=1+1,1,0,1,", "Zoë 李,2,2,1,1", ""]);

  await expect(nim.main).not.toContainText("This wins");
  await nim.checkbox("Show which win").check();
  await nim.says("Take 1 from heap B. This wins. 1");
  await nim.link("Review this loss").click();
  await expect(nim.page.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "missed-win");
  await nim.page.goBack();

  await nim.says("Week 1: 2 hand-ins");
  const exported = await nim.download("Export");
  await nim.says("Everything is in your last file.");
  await nim.confirm("Delete");
  await hasRows(nim, ["Kim"]);
  expect(await nim.stored()).not.toMatch(/Week/);
  await nim.root.getByLabel("Open a file").setInputFiles({ name: "nim-classes.txt", mimeType: "text/plain", buffer: Buffer.from(exported) });
  await nim.root.getByRole("combobox", { name: "Your sets" }).selectOption("Week 1");
  await hasRows(nim, ["=1+1", "Zoë 李"]);
  await nim.confirm("Delete");
  await nim.open(`/class/${zoe}`);
  await hasRows(nim, ["Zoë 李"]);
});

test.describe("in Germany", () => {
  test.use({ locale: "en-DE" });

  test("namesakes are asked, told apart and joined, and the table sorts and saves as a teacher expects", async ({ nim, friend: tablet }) => {
    const codes = [];
    for (const name of ["Tablet 10", "Zeno", "Ángel", "Tablet 2", "Rene\u0301", "René"]) {
      await begin(tablet, name, "heaps=1");
      if (name === "René") await tablet.press("No, I am somebody else");
      codes.push(await handIn(tablet));
    }
    const [, badge] = (await tablet.main.textContent()).match(/Your number is (\d+)/);
    await nim.open("/class/heaps=1");
    await add(nim, codes.join("\n"));
    await hasRows(nim, ["Ángel", /^René \(\d+\)$/, /^René \(\d+\)$/, "Tablet 2", "Tablet 10", "Zeno"]);
    expect(await nim.download("Download CSV")).toContain(`\r\nRené (${badge});0;0;\r\n`);
    await nim.press(`Rename or join René (${badge})`);
    await nim.press("Join the rows");
    await nim.press("Rename or join Zeno");
    await nim.field("Name").fill("Anna");
    await nim.press("Rename");
    await nim.confirm("Remove Tablet 2");
    await hasRows(nim, ["Ángel", "Anna", "René", "Tablet 10"]);
    await nim.press("Undo");
    await hasRows(nim, ["Ángel", "Anna", "René", "Tablet 2", "Tablet 10"]);

    await tablet.press("Someone else’s turn");
    await tablet.confirm("Erase all work from this device");
    await expect.poll(tablet.stored).toBe("{}");
  });
});

test("a set is corrected in place, and another group has its own link and table", async ({ nim, friend: tablet }) => {
  await nim.open("/class/title=Owls~heaps=5~heaps=3");
  await begin(tablet, "Ilse", await setOf(nim));
  await winTask(tablet);
  await add(nim, await handIn(tablet));
  await nim.press("Edit");
  await nim.press("Correct task 2");
  await nim.field("Heaps").fill("4");
  await nim.press("Put it in the set");
  await nim.press("Move task 2 up");
  await nim.link("Play").click();
  await nim.open("/class");
  await nim.link("Go on making “Owls”").click();
  await nim.press("Save the changes");
  await expect(nim.root.getByRole("row", { name: /^Ilse/ }).getByRole("cell").nth(2)).toHaveText("✓");
  await tablet.open(`/set/${await setOf(nim)}`);
  await tablet.says("1 of 2 done.");
  await tablet.press("Carry on as Ilse");
  await tablet.hasHeaps("4");

  await nim.press("Give to another group");
  await nim.field("Group").fill("7b");
  await nim.press("Make the link");
  await expect(nim.heading(/Owls.*7b/)).toBeVisible();
  await hasRows(nim, []);
  await tablet.open(`/set/${await setOf(nim)}`);
  await expect(tablet.main).not.toContainText("Ilse");
});

test("with storage full both sides say so and offer a way out, and save once there is room", async ({ nim, friend: tablet }) => {
  await tablet.open("/set/heaps=5");
  await tablet.fillStorage();
  await signIn(tablet, "Omar");
  await winTask(tablet);
  await tablet.reload();
  await tablet.press("Carry on as Omar");
  await expect(tablet.alert.filter({ hasText: "Your work is not saved" })).toBeVisible();
  await nim.open("/class");
  await nim.fillStorage();
  await add(nim, await tablet.field("Your hand-in").inputValue());
  await nim.says("1 hand-in is in the table, but not saved.");
  expect(await nim.download("Save the file now")).toContain("NIM-W");
  await nim.fillStorage(false);
  await expect(nim.button("Save the file now")).toBeHidden();
  await nim.page.evaluate(() => sessionStorage.clear());
  await nim.reload();
  await hasRows(nim, ["Omar"]);
});

test("the last lesson goes in a set", async ({ nim }) => {
  await begin(nim, "Ada", "lesson=9");
  await nim.says("Task 1 of 1");
  await expect(nim.board).toBeVisible();
});

test("a set made by hand has lessons, practice and games for two, and all are replayed", async ({ nim, friend: pupil }) => {
  await nim.open("/class");
  await nim.link("New set").click();
  await nim.press("Make the link");
  await expect(nim.alert).toHaveText("A set needs at least one task.");
  await nim.field("Title").fill("Q&A, très 1");
  await nim.radio("For two").check();
  await nim.field("Heaps").fill("2.5");
  await nim.press("Put it in the set");
  await expect(nim.alert).toContainText("not a whole number");
  await nim.field("Heaps").fill("1, 1");
  await nim.press("Put it in the set");
  await nim.radio("Practice").check();
  await nim.root.getByRole("combobox", { name: "Problems" }).selectOption({ label: "1" });
  await nim.press("Put it in the set");
  await nim.radio("Lesson").check();
  await nim.root.getByRole("combobox", { name: "Lesson" }).selectOption({ index: 4 });
  await nim.press("Put it in the set");
  await nim.press("Make the link");
  const set = await setOf(nim);

  await begin(pupil, "Ben", set);
  await pupil.move("A1 B1");
  await pupil.press("Next");
  await pupil.says("Task 2 of 3");
  await pupil.move(winningMove(await pupil.heaps()));
  await pupil.press("Next");
  for (const move of ["A2", "B1"]) {
    await pupil.move(move);
    await pupil.press("Next");
  }
  await pupil.move("C1");
  await begin(pupil, "ben", set);
  await pupil.press("Carry on as Ben");
  await pupil.win();
  await pupil.press("Next");
  await add(nim, await handIn(pupil));
  await expect(pupil.heading("Q&A, très 1")).toBeVisible();
  await expect(nim.root.getByRole("cell", { name: "3/6" })).toBeVisible();
  await expect(nim.root.getByRole("cell", { name: "1/1" })).toBeVisible();
});

test("a set that cannot be opened says why", async ({ nim }) => {
  for (const [set, cause] of [["heaps=3~heaps=-1", "Task 2 cannot be opened."], ["heaps=3~".repeat(31), "The most is 30."], ["title=Owls~v=2~id=1-1-0~heaps=5~heaps=6-2", "cut"]]) {
    await nim.open(`/set/${set}`);
    await expect(nim.alert).toContainText(cause);
  }
});

test("a worksheet has its matches and code, and every winning move on a second page", async ({ nim, page }) => {
  await nim.open("/class/title=Week+1~heaps=3-5-7~heaps=2-2");
  await nim.link("Worksheet").click();
  await expect(nim.root.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(nim.root.getByRole("img", { name: "Heap C, 7 matches" }).locator("i")).toHaveCount(7);
  await nim.says("Go first. Take 1 from heap A. Or: Take 1 from heap B. Or: Take 1 from heap C.");
  await nim.says("Go second: no move wins.");
  for (const format of ["A4", "Letter"]) expect(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("the certificate is for those who have passed, and fills one page", async ({ nim, page }) => {
  await nim.open("/certificate");
  await expect(nim.alert).toContainText("Pass the final test");
  await page.evaluate(() => localStorage.setItem("nim.progress", "nim progress 1\nstreak 5\nend\n"));
  await nim.open("/learn");
  await nim.link("Your certificate").click();
  await nim.field("Your name").fill("Zoë");
  await nim.says("Zoë");
  for (const format of ["A4", "Letter"]) expect(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("every screen that a teacher would show has Share, for its own address", async ({ nim, page }) => {
  for (const screen of ["/learn/3", "/practice/move", "/solve/heaps=1-2", "/explore/kayles", "/review/moves=A1", "/daily", "/games"]) {
    await nim.open(screen);
    await nim.press("Share");
    await expect(nim.field("Link")).toHaveValue(page.url());
    await expect(nim.root.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  }
  await nim.press("Close");
  await nim.link("For teachers").click();
  await nim.link("One heap of 10; take 1 or 2.").click();
  await nim.hasTurn("player-1");
  await expect(nim.button("Hint")).toBeHidden();
  await nim.link("For teachers").click();
  await nim.link("Open the set “Investigate”").click();
  await expect(nim.field("Link for pupils")).toHaveValue(/title=Investigate.*investigate=1-21/);
});
