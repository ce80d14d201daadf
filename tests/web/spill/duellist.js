import { button, expect } from "../site.js";

/** Plays Duel through the page, from what a screen reader is told. */
export class Duellist {
  constructor(page) {
    this.page = page;
    this.choices = page.locator(".pot[aria-disabled=false]");
    this.banner = page.locator(".banner");
    this.status = page.getByRole("status");
  }

  /** Starts a small game, from the page that a player sees first or else from the New dialog. */
  static async start(page, ...options) {
    if (!page.url().endsWith("#/spill/duel")) await page.goto("#/spill/duel");
    await button(page, /^(Start|New)$/).waitFor();
    if (await button(page, "New").isVisible()) await button(page, "New").click();
    for (const name of ["Small", ...options]) await page.getByRole("radio", { name }).check();
    await button(page, "Start").click();
    return new Duellist(page);
  }

  /** Returns the colour that takes the most squares, or with `rank` 3 the least. */
  async choice(rank = 0) {
    await expect(this.choices).toHaveCount(4);
    const gains = await this.choices.evaluateAll((pots) =>
      pots.map((pot) => Number(/\d+/.exec(pot.ariaDescription))),
    );
    return this.choices.nth([...gains.keys()].sort((a, b) => gains[b] - gains[a])[rank]);
  }

  /** Picks a colour with its key. */
  async pick(rank = 0) {
    const key = await (await this.choice(rank)).getAttribute("aria-keyshortcuts");
    await this.page.keyboard.press(key);
  }

  async finish(rank = 0) {
    for (;;) {
      await this.choices.or(this.banner).first().waitFor();
      if (await this.banner.isVisible()) return;
      await this.pick(rank);
    }
  }

  /** Copies the link to the last move, and returns it. */
  async send(nickname) {
    const { page } = this;
    await button(page, "Send your move").click();
    if (nickname) await page.getByRole("textbox", { name: "Your nickname" }).fill(nickname);
    const box = page.getByRole("textbox", { name: "Result and link" });
    await box.press("ControlOrMeta+c");
    const [link] = /http\S+/.exec(await box.inputValue());
    await page.keyboard.press("Escape");
    return link;
  }
}
