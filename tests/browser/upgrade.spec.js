// From a real build of the last release, in the folder that NIM_RELEASED names, to this one.
import { pathToFileURL } from "node:url";
import { test, withRelay } from "../support/relay.js";
import { hasRows, signIn, winTask } from "../support/school.js";
import { filesIn } from "../support/server.js";
import { expect } from "../support/test.js";

const { NIM_RELEASED } = process.env;
test.skip(!NIM_RELEASED, "needs NIM_RELEASED");
test.use({ serviceWorkers: "allow" });

const isKept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

function update({ page }) {
  return page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await Promise.all([(await navigator.serviceWorker.ready).update(), changed]);
  });
}

test("open tabs of the last release go on with a game and a class, and lose nothing at a reload", async ({ nim: teacher, newTab, newDevice, host, relay }) => {
  host.files = withRelay(relay.url, filesIn(pathToFileURL(`${NIM_RELEASED}/`)));
  const [game, ana, ben] = [await newTab(), await newDevice({ serviceWorkers: "allow" }), await newDevice()];
  await game.open("heaps=7-8&vs=friend");
  await game.move("A1");
  await teacher.open("/class/title=Live~heaps=1-2~heaps=2-3");
  await teacher.press("Go live");
  const invitation = new URL(await teacher.field("Invitation").inputValue()).hash.slice(1);
  await ana.open(invitation);
  await signIn(ana, "Ana");
  await winTask(ana);
  await Promise.all([teacher, ana].map(isKept));

  host.files = withRelay(relay.url);
  await Promise.all([teacher, ana].map(update));
  await game.move("B1");
  await game.press("Share");
  await expect(game.field("Link")).toHaveValue(/moves=A1.B1/);
  await teacher.reload();
  await ana.press("Next");
  await winTask(ana);
  await expect(teacher.link("Review this win")).toHaveCount(2);

  await ben.open(invitation);
  await signIn(ben, "Ben");
  await hasRows(teacher, ["Ana", "Ben"]);
  await teacher.press("Start a tournament");
  await expect(ana.alert).toContainText("Reload to update");
  await ana.reload();
  await ana.says("2 of 2 done.");
  await ana.press("Carry on as Ana");
  await ana.says("You play Ben.");
  await game.open();
  await game.hasHeaps("6-7");
  await expect(game.link("Puzzles")).toBeVisible();
});
