import { test as withRelay } from "../support/relay.js";
import { losingMove, moverWins, winningMove } from "../support/solver.js";
import { expect, test } from "../support/test.js";

const hasStars = (nim, count) => expect(nim.root.getByRole("img", { name: `Stars: ${count} of 3` })).toBeVisible();

/** Answers a sprint's next position, and waits for the one after. */
async function sprint(nim, choose = winningMove) {
  await nim.isToMove();
  const heaps = await nim.heaps();
  await nim.move(choose(heaps), "keys");
  await expect(nim.board).not.toHaveAttribute("data-heaps", heaps.join("-"));
}

test("a level keeps its mistake over a reload, gives hints, and earns its stars by keyboard", async ({ nim }) => {
  await nim.open("/puzzles");
  await nim.link(/^The journey/).click();
  await nim.link(/^Level 2/).click();
  await expect(nim.board).toHaveAttribute("data-position", "heaps=2-3");
  await nim.move("A1");
  await nim.says("Hard has the answer to that");
  await nim.reload();
  await nim.press("Try again");
  await nim.press("Hint");
  await nim.press("Hint");
  await nim.says("Take 1 from heap B.");
  await nim.win();
  await hasStars(nim, 1);
  await nim.press("Play again");
  await nim.win({}, "keys");
  await hasStars(nim, 3);
  await nim.tabTo(nim.link("Next"));
  await nim.link("Skip").click();
  await expect(nim.heading("Level 4")).toBeVisible();
  await nim.follow("/you");
  await nim.says("3/360");
  await nim.follow("/journey/121");
  await expect(nim.alert).toContainText("from 1 to 120");
});

test("each kind of question shows Hard's answer to a wrong move", async ({ nim }) => {
  await nim.open("/journey/4");
  for (const name of ["One more in heap A", "One less in heap B", "Check"]) await nim.press(name);
  await nim.hasHeaps("2-4");
  await nim.says("Hard wins from there: Take 2 from heap B.");
  for (const name of ["Try again", "One less in heap B", "One less in heap B", "One less in heap B", "Check"]) await nim.press(name);
  await hasStars(nim, 2);

  await nim.follow("/journey/56");
  for (const move of ["A1", "B1"]) {
    await nim.move(move);
    await nim.press("Find another");
  }
  await nim.move("C1");
  await hasStars(nim, 3);

  await nim.follow("/journey/27");
  await nim.move("A1");
  await nim.says("until you have made 4 moves");
  await nim.press("Try again");
  await nim.move("C3");
  await nim.win();
  await hasStars(nim, 2);
});

test.describe("on a Sunday night", () => {
  test.use({ timezoneId: "UTC" });
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-03T23:00:00Z"));

  test("any daily keeps the streak, and one result covers all three", async ({ nim }) => {
    await nim.open("/daily/2026-12-30/easy");
    await nim.win();
    await expect(nim.field("Your result")).toHaveValue(`Nim daily 2026-12-30: Warm-up 🔥 · Nim ⬜ · Tough one ⬜ ${nim.url}#/daily/2026-12-30`);
    await nim.link("Next: Nim").click();
    await expect(nim.link("December 30, 2026, solved")).toBeVisible();
  });

  test("a mystery shows its pattern only after three wins in a row, and midnight leaves it alone", async ({ nim, page }) => {
    const rules = { counts: [[2, 3]] };
    const size = async () => Number(await nim.board.getAttribute("data-board"));
    await nim.open("/mystery");
    await nim.says("Take 2 or 3.");
    await nim.press("Start 6: Not sure");
    await nim.radio("Second wins").check();
    await page.clock.setFixedTime("2027-01-04T01:00:00Z");
    await nim.reload();
    await expect(nim.button("Start 6: Second wins")).toBeVisible();
    await nim.press("Prove my idea");
    for (let game = 1; game <= 3; game++) {
      await expect(nim.button("Go first")).toBeVisible();
      await expect(nim.root.getByRole("grid")).toBeHidden();
      expect(await size()).toBeGreaterThan(30);
      await nim.press(moverWins([await size()], rules) ? "Go first" : "Go second");
      const isCracked = () => nim.root.getByRole("grid").isVisible();
      while (!(await isCracked()) && (await nim.isToMove())) {
        const left = (await size()) - Number(winningMove([await size()], rules).slice(1));
        await nim.press(`Leave ${left}`);
        await expect(page.locator(`[data-board="${left}"], [role=grid], [data-turn=none]`).first()).toBeVisible();
      }
      if (game < 3) await nim.press("Next");
    }
    await nim.says("Marks that were right: 1 of 1.");
    await nim.link("Open the rule in the workshop").click();
    await expect(nim.field("Rules")).toHaveValue(/k in \{2, 3\}/);
    await nim.follow("/mystery/2027-01-12");
    await expect(nim.alert).toContainText("not out yet");
  });
});

test("a sprint is not lengthened by the clock or a reload, ends with its misses, and is a challenge", async ({ nim, page, friend }) => {
  await page.clock.install();
  await nim.open("/sprint/4711");
  await nim.press("Start");
  const first = await nim.heaps();
  await sprint(nim);
  await sprint(nim);
  await sprint(nim, losingMove);
  await page.clock.setSystemTime("2020-01-01");
  await page.clock.fastForward(171_000);
  await nim.says("Your best: 2");
  await expect(nim.link("Why?")).toHaveCount(1);
  await friend.open(new URL(await nim.field("Link").inputValue()).hash.slice(1));
  await friend.says("The score to beat is 2.");
  await friend.press("Play with no clock");
  await friend.hasHeaps(first.join("-"));
  await expect(friend.root.getByRole("timer")).toBeHidden();

  await nim.press("Play again");
  await nim.press("Start");
  for (let count = 0; count < 3; count++) await sprint(nim);
  await nim.reload();
  await nim.says("Score: 3Your best: 2");
  await nim.link("New sprint").click();
  await nim.press("Start");
  for (let count = 0; count < 3; count++) await sprint(nim);
  await nim.reload();
  await nim.says("Your best: 3");
});

withRelay("friends race on one sprint, and see each other's scores", async ({ nim, newDevice }) => {
  const friend = await newDevice();
  await nim.open("/sprint");
  await nim.link("Race your friends").click();
  await friend.open(new URL(await nim.field("Invitation").inputValue()).hash.slice(1));
  for (const [runner, name] of [[nim, "Ann"], [friend, "<b>Bo"]]) {
    await runner.field("Your name").fill(name);
    await runner.press("Join");
  }
  const runners = nim.root.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(runners).toHaveCount(2);
  await nim.press("Start");
  await nim.isToMove();
  await friend.hasHeaps((await nim.heaps()).join("-"));
  await sprint(friend);
  await friend.reload();
  await expect(runners).toHaveText(["<b>Bo Finished 1", "Ann 0"]);
});
