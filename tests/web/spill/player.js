import { flood, fromRoot, gridbox, jsonLines } from "../../support.js";
import { forgetVisits } from "../seed.js";
import { expect } from "../site.js";

export const SCREENSHOT = fromRoot("tests/fixtures/pictures/board.png");

export async function chooseFile(page, control, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(file);
}

/** Plays Color Spill as a person does: it knows only what the screen shows. */
export class Player {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator(".stage canvas").first();
    this.pots = page.getByRole("group", { name: "Palette" }).getByRole("button");
    this.counter = page.getByTestId("counter");
    this.par = page.getByTestId("par");
    this.coach = page.getByRole("status");
    this.banner = page.locator(".banner");
  }

  /** Opens a board by its link, and waits for par and the splash. */
  static async at(page, query = {}) {
    const board = { size: "6x5", colors: 4, seed: 3, level: "normal", start: "top-left", ...query };
    await page.goto(`#/spill?${new URLSearchParams(board)}`);
    return new Player(page).ready();
  }

  /** Opens the site as a stranger would, and waits for the first introductory board. */
  static async arrive(page) {
    await page.addInitScript(forgetVisits);
    await page.goto("");
    const player = new Player(page);
    await player.rest();
    return player;
  }

  async ready() {
    await expect(this.par).toContainText(/best possible|best known/);
    await this.rest();
    return this;
  }

  rest() {
    return expect(this.canvas).toHaveAttribute("aria-busy", "false");
  }

  async size() {
    const [, width, height] = /(\d+) by (\d+)/.exec(await this.canvas.getAttribute("aria-label"));
    return { width: Number(width), height: Number(height) };
  }

  async count() {
    return Number.parseInt(await this.counter.textContent(), 10);
  }

  /** The colour at one point of each cell, as "r, g, b". The default misses rims and symbols. */
  async pixels(across = 0.8, down = 0.5) {
    await this.rest();
    return this.canvas.evaluate(
      (canvas, { width, height, across, down }) => {
        const cell = canvas.width / width;
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return Array.from({ length: width * height }, (_, i) => {
          const x = Math.floor(((i % width) + across) * cell);
          const y = Math.floor((Math.floor(i / width) + down) * cell);
          const at = 4 * (y * canvas.width + x);
          return data.slice(at, at + 3).join(", ");
        });
      },
      { ...(await this.size()), across, down },
    );
  }

  palette() {
    return this.pots.evaluateAll((pots) =>
      pots.map((pot) => pot.style.backgroundColor.slice(4, -1)),
    );
  }

  /** Each cell's place in the palette. */
  async cells() {
    await this.rest();
    const palette = await this.palette();
    const cells = (await this.pixels()).map((pixel) => palette.indexOf(pixel));
    expect(cells).not.toContain(-1);
    return cells;
  }

  /** A shortest solution of the board on the screen, from the command line. */
  async solution() {
    const { width, height } = await this.size();
    const input = `${width}x${height}:${(await this.cells()).join("")},1`;
    return jsonLines(gridbox(["spill", "solve", "--json", "-"], { input }).stdout)[0].moves.map(
      Number,
    );
  }

  /** As many moves as are left, flipping between two colours. */
  async losingMoves() {
    const first = (await this.cells())[0] === 0 ? 1 : 0;
    return Array.from({ length: await this.count() }, (_, i) => (first + i) % 2);
  }

  async pointAt(cell, across = 0.5, down = 0.5) {
    const { width, height } = await this.size();
    const box = await this.canvas.boundingBox();
    return [
      box.x + (((cell % width) + across) * box.width) / width,
      box.y + ((Math.floor(cell / width) + down) * box.height) / height,
    ];
  }

  async press(moves) {
    for (const move of moves) await this.page.keyboard.press(String((move + 1) % 10));
  }

  /** Takes turns between a square of the right colour and the palette. */
  async point(moves, device) {
    const { width } = await this.size();
    let cells = await this.cells();
    for (const [i, move] of moves.entries()) {
      const square = i % 2 === 0 ? cells.lastIndexOf(move) : -1;
      if (square < 0) await this.pots.nth(move)[device === "mouse" ? "click" : "tap"]();
      else if (device === "mouse") await this.page.mouse.click(...(await this.pointAt(square)));
      else await this.page.touchscreen.tap(...(await this.pointAt(square)));
      cells = flood(cells, width, 0, [move]);
    }
  }

  play(moves, device) {
    return device === "keyboard" ? this.press(moves) : this.point(moves, device);
  }
}
