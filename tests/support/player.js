import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "@playwright/test";
import { winningMove } from "./solver.js";

const LOOSE_MATCHES = 20;
const MOST_TABS = 80;

/** One person at one page, or in one frame of it, who finds everything by role and name. */
export class Player {
  constructor(page, url, root = page) {
    Object.assign(this, { page, url, root });
    this.board = root.getByRole("group", { name: "Board" });
    this.status = root.getByRole("status");
    this.alert = root.getByRole("alert");
    this.table = root.getByRole("table");
    this.binary = root.getByRole("checkbox", { name: "Show the binary" });
    this.main = root.getByRole("main");
  }

  button = (name) => this.root.getByRole("button", { name, exact: true });
  link = (name) => this.root.getByRole("link", { name, exact: true });
  field = (name) => this.root.getByRole("textbox", { name, exact: true });
  number = (name) => this.root.getByRole("spinbutton", { name, exact: true });
  radio = (name) => this.root.getByRole("radio", { name, exact: true });
  heading = (name) => this.root.getByRole("heading", { name });
  heap = (letter) => this.root.getByRole("button", { name: new RegExp(`^Heap ${letter},`) });
  press = (name) => this.button(name).click();
  fragment = () => this.page.evaluate(() => location.hash.slice(1));
  hasHeaps = (heaps) => expect(this.board).toHaveAttribute("data-heaps", heaps);
  hasTurn = (turn) => expect(this.board).toHaveAttribute("data-turn", turn);
  hasWinner = (winner) => expect(this.board).toHaveAttribute("data-winner", winner);
  says = (text) => expect(this.main).toContainText(text);

  /** Presses a button that asks first, and says yes. */
  async confirm(name) {
    await this.press(name);
    await this.root.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button, and returns the text of the file that it saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  stored = () => this.page.evaluate(() => JSON.stringify(localStorage));

  /** Makes storage refuse every write, in this tab and after its reloads, or lets it take them again. */
  async fillStorage(isFull = true) {
    function refuse() {
      const write = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...entry) {
        if (this === localStorage && sessionStorage.getItem("full") === "true") throw new DOMException("", "QuotaExceededError");
        write.apply(this, entry);
      };
    }
    if (isFull) await Promise.all([this.page.addInitScript(refuse), this.page.evaluate(refuse)]);
    await this.page.evaluate((isFull) => sessionStorage.setItem("full", isFull), isFull);
  }

  /** What axe finds wrong with the page. */
  async violations() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => self.axe.run());
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  }

  /** Loads the page afresh, as a link from outside does. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(fragment ? `${this.url}#${fragment}` : this.url);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return expect(this.page.locator("[data-heaps], [data-board], main.page, .answer.large").first()).toBeVisible();
  }

  /** Changes the fragment in the open tab, and returns when the page has heard of it. */
  follow(fragment) {
    return this.page.evaluate(
      (hash) =>
        new Promise((heard) => {
          addEventListener("hashchange", () => heard(), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
  }

  async heaps() {
    return (await this.board.getAttribute("data-heaps")).split("-").map(Number);
  }

  choose = (name, option) => this.root.getByRole("combobox", { name, exact: true }).selectOption(option);
  checkbox = (name) => this.root.getByRole("checkbox", { name, exact: true });

  async openSettings() {
    await this.root.getByRole("button", { name: /^Settings/ }).click();
    await expect(this.root.getByRole("dialog").getByRole("textbox").first()).toBeVisible();
  }

  /** Reads the score under Your record, in a tab of its own. */
  async hasScore(score) {
    const tab = new Player(await this.page.context().newPage(), this.url);
    await tab.open("/you");
    await tab.says(score);
    await tab.page.close();
  }

  /** Makes moves such as `A2`, by `click`, `tap` or `keys`. */
  async move(moves, by = "click") {
    for (const [, letter, count] of moves.matchAll(/([A-Z])(\d+)/g)) {
      await expect(this.heap(letter)).toHaveAttribute("aria-disabled", "false");
      if (by === "keys") {
        await this.page.keyboard.type(`${letter.toLowerCase()}${count}\n`);
        continue;
      }
      const size = Number((await this.heap(letter).textContent()).match(/\d+/));
      await this.heap(letter)[by]();
      if (size > LOOSE_MATCHES) await this.number("How many").fill(count);
      await this.button(size > LOOSE_MATCHES ? "Take" : `Take ${count}`)[by]();
    }
  }

  /** Waits out the computer's turn, and says whether the game goes on. */
  async isToMove() {
    await expect(this.board).toHaveAttribute("data-turn", /^(you|player-.|none)$/);
    return (await this.board.getAttribute("data-turn")) !== "none";
  }

  /** Plays to the end with the moves that `choose` picks from the heaps. */
  async playOut(choose, by) {
    while (await this.isToMove()) {
      const heaps = await this.heaps();
      await this.move(await choose(heaps), by);
      // Keys that are typed before their part has arrived wait for it.
      await expect(this.board).not.toHaveAttribute("data-heaps", heaps.join("-"));
    }
  }

  async win(rules, by) {
    await this.playOut((heaps) => winningMove(heaps, rules), by);
    await this.hasWinner("you");
  }

  /** Reaches a control with Tab alone, and presses Enter on it. */
  async tabTo(control) {
    await expect(control).toBeVisible();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) {
        return this.page.keyboard.press("Enter");
      }
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab does not reach ${control}`);
  }
}
