// A teacher and pupils on devices of their own, with real Mosquitto.
import { test } from "../support/relay.js";
import { hasRows, signIn, winTask } from "../support/school.js";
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

test("the teacher sees work, pauses, moves, pairs, removes and ends", async ({ nim, newDevice }) => {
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
  await nim.root.getByRole("combobox", { name: "Task" }).selectOption({ index: 1 });
  await nim.press("Pair them off");
  await expect(ana.root.getByRole("list", { name: "Players" })).toContainText("Ben");
  await expect(ben.root.getByRole("list", { name: "Players" })).toContainText("Ana");
  const [mover, other] = (await ana.board.getAttribute("data-turn")) === "you" ? [ana, ben] : [ben, ana];
  await mover.move("A1");
  await other.hasHeaps("3-4");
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
