import { button, expect } from "../site.js";

const DOUBLE_TAP_MS = 250;
const DOUBLE_TAP_PIXELS = 16;

/** Plays a level by what the screen shows: its words, and the colours on its map. */
export class Builder {
  constructor(page) {
    this.page = page;
    this.map = page.locator("canvas.map");
    this.card = page.locator(".card").getByRole("status");
    this.goal = page.getByRole("region", { name: "Goal" });
    this.title = page.getByRole("heading", { level: 1 });
  }

  static colors = {
    orange: [255, 154, 31],
    purple: [139, 63, 224],
    blue: [36, 104, 229],
    unlit: [74, 81, 99],
  };

  /** The middle of the pixels that are within a tolerance of a colour, on the page. */
  middleOf(tolerance, color) {
    return this.map.evaluate(
      (map, [most, value]) => {
        const copy = new OffscreenCanvas(map.width, map.height).getContext("2d");
        copy.drawImage(map, 0, 0);
        const { data } = copy.getImageData(0, 0, map.width, map.height);
        const [red, green, blue] = value;
        const near = (i) =>
          Math.abs(data[4 * i] - red) <= most &&
          Math.abs(data[4 * i + 1] - green) <= most &&
          Math.abs(data[4 * i + 2] - blue) <= most;
        const found = [];
        for (let i = 0; i < data.length / 4; i++)
          if (near(i) && near(i + 1) && near(i + map.width)) found.push(i);
        if (found.length < 20) return undefined;
        const box = map.getBoundingClientRect();
        // The soft edge of a letter can have the colour too, so the outermost pixels are left out.
        const strays = Math.floor(found.length / 10);
        const middle = (places) => {
          places.sort((a, b) => a - b);
          return (places[strays] + places.at(-1 - strays)) / 2 / (map.width / box.width);
        };
        return {
          x: box.x + middle(found.map((i) => i % map.width)),
          y: box.y + middle(found.map((i) => Math.floor(i / map.width))),
        };
      },
      [tolerance, color],
    );
  }

  /** Waits for two frames in a row to agree on where a colour is. */
  async find(color) {
    let last;
    await expect
      .poll(async () => {
        const before = last;
        last = await this.middleOf(2, Builder.colors[color]);
        return last && before && Math.hypot(last.x - before.x, last.y - before.y) < 6;
      })
      .toBe(true);
    return last;
  }

  /** With a finger. If it `holds`, it first waits for the building under it to lift. */
  async drag(from, to, { holds = false } = {}) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The move is sent without waiting, so that a busy machine cannot turn the press into a hold.
    const press = send("touchStart", from);
    if (holds) await expect(this.page.locator(".carried-note")).toContainText("Put the");
    await Promise.all([press, from !== to && send("touchMove", to)]);
    await send("touchEnd");
    await session.detach();
  }

  tap(point) {
    return this.drag(point, point);
  }

  async showLevels() {
    await button(this.page, "Menu").click();
    await this.page.getByText("Choose a level").click();
  }

  /** `name` is the source of a regular expression. */
  async openLevel(name) {
    await this.showLevels();
    await button(this.page, new RegExp(name)).click();
    await expect(this.title).toContainText(new RegExp(name));
  }

  /** Where the pointing hand starts, and where it ends, on the page. */
  async hand() {
    const hand = this.page.locator(".puzzle-map > .hand");
    await hand.waitFor();
    return hand.evaluate(({ style, parentElement, classList }) => {
      const { x, y } = parentElement.getBoundingClientRect();
      const pixels = (name) => Number.parseFloat(style.getPropertyValue(name));
      const from = { x: x + pixels("--x"), y: y + pixels("--y") };
      const to = { x: x + pixels("--to-x"), y: y + pixels("--to-y") };
      return Number.isNaN(to.x) ? { from } : { from, to, holds: classList.contains("holding") };
    });
  }

  /** Makes the gesture that the hand shows. `aim` returns where a finger lands, given its target. */
  async copyHand(aim = (point) => point) {
    const { from, to, holds } = await this.hand();
    const start = aim(from);
    // Two quick taps on neighbouring squares would be taken for a double tap.
    const { lastTap } = this;
    if (lastTap && Math.hypot(start.x - lastTap.x, start.y - lastTap.y) < DOUBLE_TAP_PIXELS)
      await this.page.waitForTimeout(DOUBLE_TAP_MS);
    this.lastTap = to ? undefined : start;
    await this.drag(start, to ? aim(to) : start, { holds });
  }

  /** Copies the hand until the level is won, and returns how many gestures that took. */
  async followHand(aim) {
    const won = this.card.getByText("Solved");
    for (let gestures = 0; gestures < 200; gestures++) {
      await this.page.locator(".puzzle-map > .hand").or(won).first().waitFor();
      if (await won.isVisible()) return gestures;
      await this.copyHand(aim);
    }
    throw new Error("The hand did not lead to a win.");
  }
}
