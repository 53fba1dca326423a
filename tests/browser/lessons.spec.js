// Investigations and inventions, as homework.
import { add, begin, handIn, setOf } from "../support/school.js";
import { moverWins } from "../support/solver.js";
import { expect, test } from "../support/test.js";

async function projector(teacher) {
  const [window] = await Promise.all([teacher.page.waitForEvent("popup"), teacher.press("Projector")]);
  return window.getByRole("main");
}

test("pupils mark starts and test a rule, and the teacher's chart reveals the truth at a press", async ({ nim, friend: pupil }) => {
  await nim.open("/class/new");
  await nim.radio("Investigate").check();
  await nim.field("Last start").fill("50");
  await nim.field("Your instruction, if any").fill("<b>Think</b> & talk");
  await nim.press("Put it in the set");
  await expect(nim.alert).toContainText("up to 40 starts");
  await nim.field("Last start").fill("４");
  await nim.press("Put it in the set");
  await nim.press("Make the link");
  const [set, codes, rules] = [await setOf(nim), [], { counts: [[1, 2]] }];

  for (const [name, mark] of [["Ana", "First wins"], ["Ben", "Second wins"]]) {
    await begin(pupil, name, set);
    await pupil.says("<b>Think</b> & talk");
    await pupil.press("Start 3: Not sure");
    await pupil.radio(mark).check();
    await expect(pupil.button("Hint")).toBeHidden();
    await pupil.press("Test my rule");
    await expect(pupil.alert).toHaveText("Write your rule first.");
    await pupil.field("Your rule, in a sentence").pressSequentially(`${name} likes threes`);
    expect(await pupil.violations()).toEqual([]);
    codes.push(await handIn(pupil));
  }
  await pupil.reload();
  await pupil.press("Carry on as Ben");
  await expect(pupil.field("Your rule, in a sentence")).toHaveValue("Ben likes threes");
  await pupil.press("Test my rule");
  for (const size of [9, 14, 16]) {
    await pupil.hasHeaps(`${size}`);
    await pupil.press(moverWins([size], rules) ? "Go first" : "Go second");
    await pupil.win(rules);
    await pupil.press("Next");
  }
  await pupil.says("you have done 1 of 1");

  await add(nim, [...codes, await pupil.field("Your hand-in").inputValue()].join("\n"));
  await nim.says("The class disagrees about 3.");
  await nim.says("Ana likes threes");
  const shown = await projector(nim);
  const three = shown.getByRole("listitem", { name: /^Start 3: 1 would go first, and 1 second/ });
  await expect(three).not.toHaveAccessibleName(/Second wins/);
  await nim.checkbox("Show which win").check();
  await expect(three).toHaveAccessibleName(/Second wins/);
  await expect(shown).not.toContainText(/Ana|Ben/);
  await nim.checkbox("Marks on the projector").check();
  await expect(shown).toContainText("Ben 1/1");
  await nim.link("Worksheet").click();
  await nim.says("Go second from 3, and first from the others.");
});

test("an invention reaches other children only in a set that the teacher makes of it", async ({ nim, friend: pupil }) => {
  await begin(pupil, "Ana", "invent=1~journey=4");
  await pupil.field("The numbers").fill("2, 3");
  await pupil.field("Start").fill("1");
  await pupil.field("The game’s name").fill("Dragon <i>");
  await pupil.press("Keep my game");
  await expect(pupil.alert).toContainText("Nobody can move");
  await pupil.field("Start").fill("10");
  await pupil.radio("Go second").check();
  await pupil.press("Keep my game");
  await pupil.press("Next");
  for (const name of ["One more in heap A", "One more in heap A", "One more in heap A", "Check", "Next"]) await pupil.press(name);
  await pupil.says("you have done 2 of 2");

  await nim.open(`/class/${await pupil.field("Your hand-in").inputValue()}`);
  await nim.says("Ana says: Go second. That is right.");
  const shown = await projector(nim);
  await expect(shown).toContainText("1 of 1 done.");
  await expect(shown).not.toContainText("Dragon");
  await nim.checkbox("Dragon <i>, 10").check();
  await nim.press("Put the ticked games in a new set");
  await nim.press("Make the link");
  await begin(pupil, "Ben", await setOf(nim));
  await pupil.press("Go first");
  await pupil.says("Dragon <i>");
  await expect(pupil.button("Leave 7")).toBeVisible();
});
