// A teacher and pupils on devices of their own, with real Mosquitto.
import { test } from "../support/relay.js";
import { hasRows, signIn, winTask } from "../support/school.js";
import { losingMove, winningMove } from "../support/solver.js";
import { expect } from "../support/test.js";

test.use({ allowedErrors: /WebSocket connection/ });

async function classOf(teacher, newDevice, names) {
  await teacher.open("/class/title=Live~heaps=1-2~heaps=4-4");
  await teacher.press("Go live");
  const invitation = new URL(await teacher.field("Invitation").inputValue()).hash.slice(1);
  const pupils = [];
  for (const name of names) {
    const pupil = await newDevice();
    await pupil.open(invitation);
    await signIn(pupil, name);
    pupils.push(pupil);
  }
  await expect(teacher.root.getByRole("img", { name: "Connected" })).toHaveCount(names.length);
  return pupils;
}

test("the teacher sees work, pauses, moves, removes and ends", async ({ nim, newDevice }) => {
  const [ana, ben] = await classOf(nim, newDevice, ["Ana", "Ben"]);
  await winTask(ana);
  await expect(nim.link("Review this win")).toBeVisible();
  expect(await nim.violations()).toEqual([]);

  const pause = nim.root.getByRole("checkbox", { name: "Pause everybody" });
  await pause.check();
  await ben.says("Paused");
  await nim.reload();
  await expect(nim.link("Review this win")).toBeVisible();
  await nim.says("2 pupils are connected.");
  await pause.uncheck();
  await nim.choose("Task", { index: 1 });
  await nim.press("Move everybody there");
  await Promise.all([ana.says("Task 2 of 2"), ben.says("Task 2 of 2")]);

  await nim.confirm("Remove Ben");
  await expect(ben.alert).toContainText("removed you");
  await hasRows(nim, ["Ana"]);
  await nim.reload();
  await nim.press("Let Ben in");
  await hasRows(nim, ["Ana", "Ben"]);
  await nim.confirm("End the class");
  await expect(nim.button("Export")).toBeFocused();
  await expect(ana.alert).toContainText("The live class is over");
  await expect(ana.field("Your hand-in")).toBeVisible();
  await expect(nim.button("Go live")).toBeVisible();
  const late = await newDevice();
  await late.open(await ana.fragment());
  await expect(late.alert).toContainText("The live class is over");
  await late.open("/live/100000000000");
  await expect(late.alert).toContainText("No class has that code");
  expect(await late.stored()).not.toContain("100000000000");
});

test("a pupil works on while the relay is away, even over a reload, and catches up", async ({ nim, newDevice, relay }) => {
  const [ana] = await classOf(nim, newDevice, ["Ana"]);
  await relay.kill();
  await ana.reload();
  await ana.press("Carry on as Ana");
  await winTask(ana);
  await relay.start();
  await expect(nim.link("Review this win")).toBeVisible({ timeout: 20_000 });
  await hasRows(nim, ["Ana"]);
});

test("the class goes on while the teacher is on another screen and a tablet changes hands", async ({ nim, newDevice }) => {
  const [tablet] = await classOf(nim, newDevice, ["Farid"]);
  await nim.link("Worksheet").click();
  await tablet.press("Hand in");
  for (const name of ["Greta", "Hugo"]) {
    await tablet.press("Someone else’s turn");
    await signIn(tablet, name);
    await winTask(tablet);
    await tablet.press("Hand in");
    await tablet.says("Your teacher has all of it.");
  }
  await nim.link("Your class is running: Live").click();
  await expect(nim.link("Review this win")).toHaveCount(2);
  await nim.root.getByRole("checkbox", { name: "Pause everybody" }).check();
  await nim.open();
  await expect(nim.link("Your class is paused: Live")).toBeVisible();
  await tablet.open();
  await tablet.link("Your class is running: Live").click();
  await signIn(tablet, "Ines");
  await tablet.says("Paused");
  await tablet.press("Hand in");
  await expect(tablet.field("Your hand-in")).toBeVisible();
});

test("the teacher is told who may be behind, and that pupil is led to hand in", async ({ nim, newDevice, relay }) => {
  const [ana] = await classOf(nim, newDevice, ["Ana"]);
  await relay.kill();
  await winTask(ana);
  await ana.page.goto("about:blank");
  await nim.press("End the class");
  const question = nim.root.getByRole("dialog");
  await expect(question).toContainText("their latest work: Ana.");
  await question.getByRole("button", { name: "End the class" }).click();
  await nim.open();
  const ending = nim.root.getByText("Your class is ending.");
  await expect(ending).toBeVisible();
  await relay.start();
  await expect(ending).toBeHidden();
  await ana.open();
  await ana.link("Your teacher has not got all your work on Live. Hand it in.").click();
  await ana.press("Carry on as Ana");
  await expect(ana.field("Your hand-in")).toBeVisible();
});

test.describe("at a laptop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("five play a whole tournament, through reloads, a latecomer and a correction", async ({ nim, newDevice }) => {
    test.slow();
    const pupils = await classOf(nim, newDevice, ["Ana", "Ben", "Cy", "Di"]);
    const tables = nim.root.getByRole("list", { name: "Tables" }).getByRole("button");
    /** Whoever begins 1-2 wins it, so every table between two pupils ends 1 to 1. */
    const play = async (pupil, round) => {
      await expect(pupil.heading(`Round ${round}`)).toBeVisible();
      for (const game of [1, 2]) {
        await pupil.playOut((heaps) => winningMove(heaps) ?? losingMove(heaps));
        if (game === 1) await pupil.press("Next game");
        await pupil.says("Game 2 of 2");
      }
      await pupil.says("Wait for the next round.");
    };
    await nim.press("Start a tournament");
    const [projector] = await Promise.all([nim.page.waitForEvent("popup"), nim.press("Projector")]);
    await expect(projector.getByRole("list", { name: "Tables" }).getByRole("listitem")).toHaveCount(2);
    await expect(projector.getByRole("group", { name: "Board" })).toHaveAttribute("data-heaps", "1-2");
    const late = await newDevice();
    await late.open(await pupils[0].fragment());
    await signIn(late, "Ed");
    await expect(late.root.getByText("You will be paired in its next round.")).toBeVisible();
    await pupils[0].reload();
    await pupils[0].press("Carry on as Ana");
    await nim.reload();
    await Promise.all(pupils.map((pupil) => play(pupil, 1)));
    await expect(tables).toHaveText([/: 1 · .*: 1 Finished/, /: 1 · .*: 1 Finished/]);
    for (const control of [nim.button("Next round"), nim.button("End the class"), nim.root.getByRole("list", { name: "Pupils" })]) await expect(control).toBeInViewport({ ratio: 1 });
    expect([await nim.violations(), await pupils[1].violations()]).toEqual([[], []]);

    await nim.press("Next round");
    await Promise.all([...pupils, late].map((pupil) => play(pupil, 2)));
    await expect(tables).toHaveText([/Finished/, /Finished/, /^Ed: \d · The computer: \d Finished/]);
    await tables.filter({ hasText: "Ana" }).click();
    await nim.choose("Result", { label: await nim.root.getByRole("option", { name: /Ana: 2/ }).textContent() });
    await nim.press("Close");
    await nim.press("Finish the tournament");
    await pupils[0].says("Your place: 1. Your points: 3.");
    await expect(projector.getByRole("list", { name: "Podium" }).getByRole("listitem").first()).toHaveText("Ana 1");
    await nim.confirm("End the class");
    await nim.reload();
    await nim.says("A tie is broken by");
    expect(await nim.download("Download CSV")).toMatch(/Place in tournament 1\r\nAna,0,0,,,3,1\r\n/);
  });
});
