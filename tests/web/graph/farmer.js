import { button, expect } from "../site.js";

const TILE = 32;

/** Colours by their names in the rules, as tests of a pixel. */
const colors = {
  blue: ([r, g, b]) => b > 180 && r < 90 && g < 150,
  green: ([r, g, b]) => g > 130 && r < 70 && b < 110,
  yellow: ([r, g, b]) => r > 220 && g > 160 && b < 60,
  red: ([r, g, b]) => r > 200 && g < 80 && b < 80,
  orange: ([r, g, b]) => r > 210 && g > 170 && g < 210 && b < 150 && r - g > 20,
  grey: ([r, g, b]) => Math.max(r, g, b) - Math.min(r, g, b) < 15 && r > 110 && r < 170,
  white: (pixel) => Math.min(...pixel) > 250,
  soil: ([r, g, b]) => g - r > 15 && g - b > 30 && r > 150,
  paper: ([r, g, b]) => r >= g && g > b && b > 215 && r < 250,
};

/** Plays GraphGame as a person does. Points are in tiles, with the camera as it starts. */
export class Farmer {
  constructor(page) {
    this.page = page;
    this.map = page.locator("canvas.map");
    this.log = page.getByRole("log");
    this.query = page.getByRole("region", { name: "Query" });
    this.income = page.getByTestId("income");
  }

  /** Opens the game with the wall clock stopped, so that time passes only by `wait`. */
  static async open(page, { guided = false } = {}) {
    const farmer = new Farmer(page);
    await farmer.setClock(Date.UTC(2030, 0, 1));
    await page.goto("#/graph/classic");
    await farmer.ready();
    if (!guided) await button(page, "Skip").click();
    return farmer;
  }

  async ready() {
    await expect(this.income).toBeAttached();
    await expect.poll(() => this.pixel(1.2, 1.2)).not.toEqual([0, 0, 0]);
  }

  /** Only `Date.now` is replaced: frames and timers run as usual. */
  async setClock(now) {
    await this.setClockForNextLoad(now);
    await this.page.evaluate(`void (Date.now = () => ${now})`);
  }

  async setClockForNextLoad(now) {
    this.now = now;
    await this.page.addInitScript(`Date.now = () => ${now}`);
  }

  async wait(seconds) {
    await this.setClock(this.now + 1000 * seconds);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  expectTick(tick) {
    return expect(this.page.getByRole("region", { name: "Income" })).toHaveAttribute(
      "data-tick",
      String(tick),
    );
  }

  async at(x, y) {
    const box = await this.map.boundingBox();
    return { x: box.x + box.width / 2 + TILE * x, y: box.y + box.height / 2 + TILE * y };
  }

  async hover(x, y) {
    const point = await this.at(x, y);
    await this.page.mouse.move(point.x, point.y, { steps: 2 });
  }

  async click(x, y) {
    await this.drag([x, y], [x, y]);
  }

  async drag(from, to, mouseButton = "left") {
    await this.hover(...from);
    await this.page.mouse.down({ button: mouseButton });
    await this.hover(...to);
    await this.page.mouse.up({ button: mouseButton });
  }

  /** Each step is where every finger is, or a function to wait for. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [i, step] of steps.entries()) {
      if (typeof step === "function") {
        await step();
        continue;
      }
      const touchPoints = await Promise.all(
        step.map(async (point, id) => ({ ...(await this.at(...point)), id })),
      );
      await session.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  pixels(points) {
    return this.map.evaluate(
      (map, { points, tile }) => {
        const copy = new OffscreenCanvas(map.width, map.height).getContext("2d", {
          willReadFrequently: true,
        });
        copy.drawImage(map, 0, 0);
        const scale = (tile * map.width) / map.clientWidth;
        return points.map(([x, y]) => [
          ...copy
            .getImageData(map.width / 2 + scale * x, map.height / 2 + scale * y, 1, 1)
            .data.slice(0, 3),
        ]);
      },
      { points, tile: TILE },
    );
  }

  async pixel(x, y) {
    return (await this.pixels([[x, y]]))[0];
  }

  async namesAt(points) {
    const nameOf = (pixel) =>
      Object.keys(colors).find((name) => colors[name](pixel)) ?? String(pixel);
    return (await this.pixels(points)).map(nameOf);
  }

  expectColor([x, y], name) {
    return expect.poll(async () => (await this.namesAt([[x, y]]))[0], `at ${x},${y}`).toBe(name);
  }

  /** The colours along the middle of a connection. */
  along([x1, y1], [x2, y2]) {
    const shares = Array.from({ length: 40 }, (_, i) => 0.25 + i / 80);
    return this.namesAt(shares.map((share) => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share]));
  }

  expectConnection(from, to, name) {
    const length = async () =>
      (await this.along(from, to)).filter((found) => found === name).length;
    return expect.poll(length, `${from} to ${to} is ${name}`).toBeGreaterThan(20);
  }
}
