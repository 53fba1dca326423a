import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { winningMove } from "../support/solver.js";
import { expect, test } from "../support/test.js";
import { drive, ENGINES } from "../support/webdriver.js";

const button = (name) => `//button[starts-with(@aria-label, '${name}') or starts-with(., '${name}')]`;
const board = (state) => `//*[@aria-label='Board'][${state}]`;

for (const engine of ENGINES) {
  test(`${engine.name}: a whole game, a shared link and a reload`, async ({ host }) => {
    test.skip(!engine.isHere && !process.env.NIM_ALL_ENGINES, `needs ${engine.needs}`);
    test.setTimeout(240_000);
    await drive(engine, async ({ open, reload, find, click, read }) => {
      const heaps = () => read(board("@data-turn='you' or @data-turn='none'"), "attribute/data-heaps");
      async function moveWell() {
        const [heap, count] = winningMove((await heaps()).split("-").map(Number));
        await click(button(`Heap ${heap}`));
        await click(button(`Take ${count}`));
      }

      await open(`${host.url}#vs=hard&binary=on`);
      await moveWell();
      const midway = await heaps();
      expect(midway).not.toBe("3-4-5");
      await reload();
      expect(await heaps()).toBe(midway);

      // The table's arrival moves the buttons, and WebDriver would click where Share had been.
      await find("//table");
      await click(button("Share"));
      const link = await read("//input[@aria-label='Link']", "property/value");
      await open(`${host.url}?elsewhere#/games`);
      await find("//a[text()='Kayles']");
      await open(link);
      expect(await heaps()).toBe(midway);

      while ((await heaps()) !== "0-0-0") await moveWell();
      expect(await read("//*[@role='status']", "text")).toContain("You win!");
    });
  });

  test(`${engine.name}: progress is exported, erased and imported`, async ({ host }, { outputDir }) => {
    test.skip(!engine.isHere && !process.env.NIM_ALL_ENGINES, `needs ${engine.needs}`);
    test.setTimeout(240_000);
    mkdirSync(outputDir, { recursive: true });
    const file = join(outputDir, "nim-progress.txt");
    async function visit({ open, find, click, type, run }) {
      await open(`${host.url}#/learn/1`);
      await find(board("@data-heaps"));
      await click(button("Heap A"));
      await click(button("Take 4"));
      await click("//a[.='Learn']");
      await run("const offer = URL.createObjectURL; URL.createObjectURL = (blob) => offer((self.offered = blob));");
      await click(button("Export"));
      await find("//p[starts-with(., 'Saved as')]");
      if (!engine.savesDownloads) writeFileSync(file, await run("return self.offered.text();"));
      await expect(() => expect(readFileSync(file, "utf8")).toMatch(/lesson 1 1 begun[^]*end\n$/)).toPass({ timeout: 30_000 });

      await click(button("Reset"));
      await click(button("Erase progress"));
      await find("//span[.='Start']");
      await type("//input[@type='file']", file);
      await find("//small[starts-with(., 'Step 2 of')]");
    }
    await drive(engine, visit, outputDir);
  });
}
