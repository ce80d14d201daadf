import { button, expect } from "../site.js";
import { Digger } from "./digger.js";

/** Plays Dig by its hints, and Expedition from site to site. */
export class Explorer extends Digger {
  constructor(page, options) {
    super(page, options);
    this.starred = page.locator(".tiles:not([inert]) [aria-label*=starred], .card.starred");
    this.review = button(page, "Review");
    this.cards = page.locator(".card");
  }

  static async open(page, route = "expedition", options = {}) {
    await Digger.open(page, route);
    return new Explorer(page, options);
  }

  isOver() {
    return this.review.isVisible();
  }

  /**
   * Does what the hints say until `until`, a selector, is on the page. It works by script, since
   * a run has 130 moves.
   */
  followHints(until = "[aria-keyshortcuts=V]") {
    return this.page.evaluate(async (goal) => {
      const find = (selector) => document.querySelector(selector);
      const named = (words) =>
        [...document.querySelectorAll("button")].find((each) =>
          words.test(each.textContent.trim()),
        );
      while (!find(goal)) {
        const advice = find(".dig-prompt").textContent;
        const starred = find(".tiles:not([inert]) [aria-label*=starred], .card.starred");
        if (starred) starred.click();
        else if (/^(Leave this|Skip these)/.test(advice)) named(/^(Leave|Skip)/).click();
        else if (advice.startsWith("Climb")) named(/^Ladder/).click();
        else if (named(/^Hint$/)) named(/^Hint$/).click();
        else dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
        await new Promise((drawn) => setTimeout(drawn, 4));
      }
    }, until);
  }

  async hint() {
    await button(this.page, "Hint").click();
    await expect(this.starred.first()).toBeVisible();
  }

  /** Digs the tiles that are known to be empty first, and so misses the target. */
  async fail() {
    while (!(await this.isOver())) {
      const labels = await this.labels();
      const empty = labels.findIndex((label) => label.includes("holds nothing"));
      await this.press(empty >= 0 ? empty : labels.findIndex((label) => !label.includes("hole")));
    }
  }
}
