import { expect, test } from "../support/test.js";

const proof = (nim) => nim.root.locator("[data-period]");
const values = (nim) => nim.root.getByRole("table", { name: /^Values of sizes/ });
const cells = (nim, row) => values(nim).getByRole("row").nth(row + 1).getByRole("cell");
const bar = (nim) => nim.root.getByRole("progressbar", { name: "Values searched" });
const searched = async (nim) => Number(await bar(nim).getAttribute("value"));
const code = (nim) => nim.root.getByRole("textbox", { name: /code/i });

async function hasPeriod(nim, length, start) {
  await expect(proof(nim)).toHaveAttribute("data-period", String(length), { timeout: 30_000 });
  await expect(proof(nim)).toHaveAttribute("data-period-from", String(start));
}

test.describe("in a folder, on a host that does not know WebAssembly's type", () => {
  test.use({ hosting: { folder: "/a/b/", types: { ".wasm": "application/octet-stream" } } });

  test("periods are proved unasked, and the worker then ends", async ({ nim, page }) => {
    for (const [game, length, start] of [["take:1-3-4", 7, 0], ["kayles", 12, 71], ["octal:.137", 34, 52], ["octal:0.156", 349, 3479]]) {
      await nim.open(`/explore/${game}`);
      await hasPeriod(nim, length, start);
      await expect(nim.button("Search further")).toBeHidden();
    }
    await expect.poll(() => page.workers().length).toBe(0);
  });
});

test("a search without a proof says how far it looked, goes further, stops, and goes on", async ({ nim, page }) => {
  await nim.open("/explore/octal:0.6");
  await expect(nim.status).toContainText(/The first [\d,]+ values prove no period/, { timeout: 30_000 });
  await expect(proof(nim)).toHaveCount(0);
  for (let presses = 0; presses < 2; presses++) {
    const before = await searched(nim);
    await nim.press("Search further");
    await expect.poll(() => searched(nim)).toBeGreaterThan(before);
    await nim.number("Heap size").fill(String(7 + presses));
    await nim.says(`The moves from ${7 + presses}`);
    await nim.press("Stop");
    await expect(nim.button("Search further")).toBeFocused();
    await expect(nim.status).toContainText(`The first ${(await searched(nim)).toLocaleString("en")} values`);
  }
  await nim.follow("/games");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a long search ends in a proof, which takes the focus", async ({ nim }) => {
  test.slow();
  await nim.open("/explore/octal:0.354");
  await nim.press("Search further");
  await expect(nim.status).toContainText("from size 10,061,916 on", { timeout: 80_000 });
  await hasPeriod(nim, 1180, 10_061_916);
  await expect(nim.status).toBeFocused();
});

test("no period or search stands beside another code, or a refused one", async ({ nim, page }) => {
  await nim.open("/explore/octal:0.07");
  await hasPeriod(nim, 34, 53);
  await code(nim).press("End");
  await code(nim).press("8");
  await expect(nim.alert).toContainText("8");
  for (const answer of [proof(nim), values(nim), nim.status]) await expect(answer).toBeHidden();
  await nim.press("0.6");
  await nim.press("Search further");
  await code(nim).clear();
  await code(nim).pressSequentially("0,137");
  await hasPeriod(nim, 34, 52);
  await expect(bar(nim)).toBeHidden();
  expect(await nim.fragment()).toBe("/explore/octal:0.137");
  await expect.poll(() => page.workers().length).toBe(0);
});

test.describe("when a file of the worker is missing", () => {
  test.use({ allowedErrors: /404|Failed to (load|fetch)|MIME/, serviceWorkers: "block" });

  for (const type of ["js", "wasm"]) {
    test(`the lack of its ${type} is told, and the search can be tried again`, async ({ nim, host }) => {
      const [name, bytes] = [...host.files].find(([name]) => name.startsWith("worker-") && name.endsWith(type));
      host.files.delete(name);
      await nim.open("/explore/octal:0.07");
      await expect(nim.alert).toContainText("could not run");
      await expect(values(nim)).toBeVisible();
      host.files.set(name, bytes);
      await nim.press("Search further");
      await hasPeriod(nim, 34, 53);
      await expect(nim.alert).toBeHidden();
    });
  }
});

test("the rows mark P and N under either rule, a period to a row", async ({ nim }) => {
  await nim.open("/explore/kayles");
  await expect(cells(nim, 0)).toHaveText(["0 P", "1 N", "2 N", "3 N", "1 N", "4 N", "3 N", "2 N", "1 N", "4 N", "2 N", "6 N"]);
  await nim.radio("Misère").check();
  await nim.says("1, 4, 9, 12 and 20");
  await expect(cells(nim, 0).nth(0)).toHaveText("0 N");
  await cells(nim, 1).first().click();
  await expect(cells(nim, 1).first()).toHaveText("4 P");
  await expect(nim.number("Heap size")).toHaveValue("12");
  await nim.link("Play from 12").click();
  expect(await nim.fragment()).toContain("rule=misere");
});

test("misère marks stop where the search does, and the rows turn their pages", async ({ nim }) => {
  await nim.open("/explore/octal:0.137");
  await nim.radio("1,000").check();
  await nim.radio("Misère").check();
  await nim.says("The marks stop at size 40");
  await expect(cells(nim, 4).nth(0)).toHaveText(/^\d [PN]$/);
  await expect(cells(nim, 4).nth(1)).toHaveText(/^\d\s*$/);
  await nim.press("Larger sizes");
  await expect(values(nim)).toHaveAccessibleName("Values of sizes 120 to 239");
  await nim.number("Heap size").fill("1000");
  await expect(values(nim)).toHaveAccessibleName("Values of sizes 960 to 1000");
  await expect(nim.button("Larger sizes")).toBeDisabled();
});

test("a small heap's tree opens branch by branch, under the rule chosen", async ({ nim }) => {
  const tree = nim.root.getByRole("list", { name: "Tree of positions" });
  const lines = async () => (await tree.innerText()).replace(/\s+/g, " ").match(/[PN] [\d +]*\d/g);
  await nim.open("/explore/grundy");
  await nim.number("Heap size").fill("4");
  await expect.poll(lines).toEqual(["P 4", "N 3 + 1", "P 2 + 1 + 1"]);
  await nim.radio("Misère").check();
  await expect.poll(lines).toEqual(["N 4", "P 3 + 1", "N 2 + 1 + 1"]);
  await nim.number("Heap size").fill("20");
  await expect(tree.getByRole("listitem")).toHaveCount(10);
  await tree.getByText("19 + 1", { exact: true }).click();
  await expect(tree.getByText("18 + 1 + 1", { exact: true })).toBeVisible();
  await nim.number("Heap size").fill("21");
  await expect(tree).toBeHidden();
  await nim.says("heaps of up to 20");
});
