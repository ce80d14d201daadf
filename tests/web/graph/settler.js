import { expect } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";

/** Plays Frontier with the wall clock stopped, so that time passes only by `pass`. */
export class Settler extends Builder {
  result = this.page.getByRole("status", { name: "Result" });

  static async open(page, query) {
    const settler = new Settler(page);
    settler.clock = new Farmer(page);
    await settler.clock.setClock(Date.UTC(2030, 0, 1, 12));
    await page.goto(`#/graph/frontier?${query}`);
    await expect(page).toHaveURL(/frontier$/);
    return settler;
  }

  /** At most four seconds, as a longer gap counts as time away. */
  pass(seconds) {
    return this.clock.wait(seconds);
  }

  async lightFirstBeacon() {
    await this.copyHand();
    await this.pass(3);
    await expect(this.goal).toContainText("1 of 1 lit");
  }

  /** Lets time pass until the run is lost. It takes the first bonus of each offer. */
  async lose() {
    const grant = this.page.locator(".grant").first();
    for (let i = 0; i < 60 && !(await this.result.isVisible()); i++)
      await ((await grant.isVisible()) ? this.page.keyboard.press("j") : this.pass(4));
    await expect(this.result).toContainText("You scored");
  }

  /** Lets time pass until the card says something. */
  async waitFor(words) {
    for (let i = 0; i < 40 && !(await this.card.innerText()).includes(words); i++)
      await this.pass(4);
    await expect(this.card).toContainText(words);
  }
}
