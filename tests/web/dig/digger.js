import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect, withSaves } from "../site.js";

/** Plays Dig by what its tiles and panels say. */
export class Digger {
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.grid = page.locator(".tiles:not([inert])");
    this.prompt = page.getByRole("main").getByRole("status");
    this.reveal = page.getByLabel("Where everything was");
    this.next = button(page, "Next round");
  }

  static async open(page, mode, options) {
    await page.goto(`#/dig${mode ? `/${mode}` : ""}`);
    const digger = new Digger(page, options);
    await expect(digger.grid).toBeVisible();
    return digger;
  }

  tile(index) {
    return this.grid.locator("button").nth(index);
  }

  stat(label) {
    return this.page.locator(".stat", { hasText: label }).getByRole("definition");
  }

  async figure(label) {
    return Number.parseInt((await this.stat(label).innerText()).replaceAll(",", ""), 10);
  }

  /** What each tile of the layer says of itself. */
  labels() {
    return this.grid.locator("button").evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  }

  isOver() {
    return this.reveal.isVisible();
  }

  /** At the tile's place on the screen, without waiting for it to stop shaking. */
  async press(index) {
    const { x, y, width, height } = await this.tile(index).boundingBox();
    const point = [x + width / 2, y + height / 2];
    await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** A finger that rests on the tile while `meanwhile` runs. It needs a touch screen. */
  async rest(index, meanwhile) {
    const { x, y, width, height } = await this.tile(index).boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await meanwhile();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Digs until the tile bursts or the round ends, and returns what the tile then says. */
  async burst(index) {
    await this.grid.evaluate((grid) => Promise.all(grid.getAnimations().map((a) => a.finished)));
    while (!(await this.isOver()) && !(await this.labels())[index].includes("hole")) {
      await this.press(index);
    }
    return (await this.labels())[index];
  }

  async drop() {
    const layer = await this.figure("Layer");
    await button(this.page, /^Drop/).click();
    await this.grid.getByRole("button", { name: /hole/ }).first().click();
    await expect(this.stat("Layer")).toHaveText(new RegExp(`^${layer + 1}/`));
  }

  /** Spends the rest of the round on this layer. */
  async digOut() {
    for (let tile = 0; !(await this.isOver()); tile++) await this.burst(tile);
  }
}

export async function openReleasedSave(page, mode, edit = (text) => text) {
  const digger = await Digger.open(page, mode);
  const text = readFileSync(fromRoot(`tests/fixtures/saves/dig-${mode}-v1.json`), "utf8");
  await withSaves(page, "saves", (store, [key, save]) => store.put(save, key), [
    [`dig-${mode}`, 99],
    edit(text),
  ]);
  await page.reload();
  return digger;
}

/** Opens a fixed stack of Prospector, with 39 digs and a scan, as the player's first round. */
export async function openStackWithScanner(page) {
  const digger = await openReleasedSave(page, "prospector", (text) => {
    const save = JSON.parse(text);
    const records = { rounds: 0, pebble: 0, bestRound: 0 };
    const daily = { dealt: null, finished: null, streak: 0, bestStreak: 0, records };
    Object.assign(save.data.career, { records, daily });
    save.data.round.moves = [];
    return JSON.stringify(save);
  });
  await expect(button(page, "Scanner")).toBeVisible();
  return digger;
}
