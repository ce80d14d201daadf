import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect } from "../site.js";

/** A script whose method has this body, which starts on line 2. */
export const method = (body) =>
  `land.addHideMethod({ name: "mine", method(hideKit, params) {\n${body}\n}});`;

/** A mode with these parts, which start on line 2. */
export const mode = (parts) => `land.addGameMode({ name: "mine",\n${parts}\n});`;

/** The route that plays a script's mode, in the form of a link that is not compressed. */
export function routeTo(source) {
  const file = readFileSync(fromRoot("tests/fixtures/saves/hide-method-v2.js"), "utf8");
  const note = file.slice(file.lastIndexOf("\n// gridbox: "));
  return `#/dig/custom?script=${Buffer.from(source + note).toString("base64url")}`;
}

/** Works the workshop as a person would. */
export class Author {
  constructor(page) {
    this.page = page;
    this.code = page.getByRole("textbox", { name: "Script" });
    this.status = page.getByRole("region", { name: "Editor" }).getByRole("status");
    this.console = page.getByRole("log");
    this.maps = page.getByRole("region", { name: "Layers" }).getByRole("img");
  }

  static async open(page) {
    await page.goto("#/workshop");
    const author = new Author(page);
    await author.settled();
    return author;
  }

  /** With the example that has only a hide method. */
  static async openMethod(page) {
    const author = await Author.open(page);
    await author.openScript("trail");
    return author;
  }

  settled() {
    return expect(this.status).toHaveAttribute("aria-busy", "false", { timeout: 20_000 });
  }

  /** Replaces the script, and waits for its run. */
  async write(source) {
    await this.code.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
    await this.settled();
  }

  async set(fields) {
    for (const [name, value] of Object.entries(fields)) {
      const labelled = this.page.getByLabel(new RegExp(`^${name}($| ?Enter a number)`));
      const field = labelled.and(this.page.locator("input"));
      await field.fill(String(value));
      await field.press("Enter");
    }
    await this.settled();
  }

  /** The amounts that the heat maps show, in the form of `gridbox dig hide`. */
  layers(width, height) {
    return this.maps.evaluateAll(
      (maps, [w, h]) =>
        maps.map((map) => {
          const amounts = Array(w * h).fill(0);
          for (const { textContent } of map.querySelectorAll("title")) {
            const [x, y, amount] = textContent
              .replace(/,(?=\d)/g, "")
              .match(/\d+/g)
              .map(Number);
            amounts[y * w + x] = amount;
          }
          return amounts;
        }),
      [width, height],
    );
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** One side's answer to a question of the balance report, once it is up to date. */
  async answer(question, side = 0) {
    await expect(this.page.locator(".balance")).toHaveAttribute("aria-busy", "false", {
      timeout: 30_000,
    });
    return this.page
      .getByRole("region", { name: question })
      .locator(".sides > div")
      .nth(side)
      .innerText();
  }

  async openScript(name) {
    await button(this.page, "Open").click();
    await button(this.page, new RegExp(`^${name}`)).click();
    await this.settled();
  }

  async importFile(name, bytes) {
    if (!(await this.page.getByRole("dialog").isVisible())) await button(this.page, "Open").click();
    const choosing = this.page.waitForEvent("filechooser");
    await button(this.page, "Import a file…").click();
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
  }
}
