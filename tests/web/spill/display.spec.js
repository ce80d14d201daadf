import * as culori from "culori";
import { colorBlindSafe, schemes } from "../../../web/spill/scheme-list.ts";
import { button, expect, expectControlsFit, phone, test } from "../site.js";
import { Player } from "./player.js";

const WHITE = "255, 255, 255";

test.use({ contextOptions: { reducedMotion: "reduce" } });

function closestPair(paints, see = (color) => color) {
  const seen = paints.map((css) => culori.clampRgb(see(culori.rgb(css))));
  const distance = culori.differenceCiede2000();
  return Math.min(...seen.flatMap((a, i) => seen.slice(0, i).map((b) => distance(a, b))));
}

test("each scheme has ten colours that differ plainly, and one does for the colour-blind", () => {
  expect(schemes.length).toBeGreaterThanOrEqual(6);
  for (const paints of schemes.map(({ colors }) => Object.values(colors))) {
    expect(paints).toHaveLength(10);
    expect(closestPair(paints)).toBeGreaterThan(15);
  }
  for (const see of [
    culori.filterDeficiencyProt(1),
    culori.filterDeficiencyDeuter(1),
    culori.filterDeficiencyTrit(1),
  ]) {
    expect(closestPair(Object.values(colorBlindSafe.colors), see)).toBeGreaterThan(15);
    expect(closestPair(Object.values(colorBlindSafe.colors).slice(0, 6), see)).toBeGreaterThan(22);
  }
});

test("the flood is one shape with a white rim, and only its start is marked", async ({ page }) => {
  const player = await Player.at(page, { size: "8x8", level: "zen" });
  await player.press((await player.solution()).slice(0, 5));
  const cells = await player.cells();
  const owned = new Set([0]);
  for (const cell of owned) {
    const around = [cell - 8, cell + 8, cell % 8 > 0 && cell - 1, cell % 8 < 7 && cell + 1];
    for (const next of around) if (cells[next] === cells[0]) owned.add(next);
  }
  expect(owned.size).toBeGreaterThan(8);

  const [body, middle] = [await player.pixels(), await player.pixels(0.5, 0.6)];
  const [rim, seam] = [await player.pixels(0.5, 0.09), await player.pixels(0.5, 0)];
  for (const cell of cells.keys()) {
    expect(rim[cell] === WHITE).toBe(owned.has(cell) && !owned.has(cell - 8));
    expect(seam[cell] === body[cell]).toBe(owned.has(cell) && owned.has(cell - 8));
    expect(middle[cell] !== body[cell]).toBe(cell === 0);
  }
});

test("with symbols on, all ten colours stay distinct in greyscale", async ({ page }) => {
  const player = await Player.at(page, { size: "9x9", colors: 10 });
  const cells = await player.cells();
  const samples = Array.from({ length: 10 }, (_, color) => cells.lastIndexOf(color));
  expect(Math.min(...samples)).toBeGreaterThan(1);

  for (const { id } of schemes) {
    await button(page, "Options").click();
    await page.getByRole("switch", { name: "Symbols" }).check();
    await page.getByRole("radio", { name: new RegExp(`^${id}`, "i") }).check();
    await button(page, "Keep this board").click();
    // For each colour, where its tile's grey differs strongly from that at the tile's side.
    const shapes = await player.canvas.evaluate((canvas, samples) => {
      const side = canvas.width / 9;
      return samples.map((cell) => {
        const box = [(cell % 9) + 0.15, Math.floor(cell / 9) + 0.15, 0.7, 0.7].map((n) => n * side);
        const { data } = canvas.getContext("2d").getImageData(...box);
        const grey = (i) => 0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2];
        return Array.from({ length: data.length / 4 }, (_, i) => Math.abs(grey(i) - grey(0)) > 60);
      });
    }, samples);
    for (const [i, a] of shapes.entries()) {
      for (const b of shapes.slice(0, i)) {
        expect(a.filter((on, at) => on !== b[at]).length / a.length, id).toBeGreaterThan(0.06);
      }
    }
  }
});

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("the board is sharp and clicks land, also after a rotation", async ({ page }) => {
      const player = await Player.at(page, { size: "13x9", colors: 10, level: "zen" });
      for (const [width, height] of [
        [391, 845],
        [845, 391],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        const box = await player.canvas.boundingBox();
        expect(box.width * deviceScaleFactor).toBeCloseTo(
          await player.canvas.evaluate((c) => c.width),
          0,
        );
        for (const [cell, corner] of [
          [116, 0.9],
          [116 - 14, 0.1],
          [12, 0.1],
          [58, 0.9],
        ]) {
          const wanted = (await player.cells())[cell];
          await page.mouse.click(...(await player.pointAt(cell, corner, corner)));
          await expect(player.pots.nth(wanted)).toHaveAttribute("aria-pressed", "true");
        }
      }
    });
  });
}

test("everything fits on small phones, tablets and laptops", async ({ page }) => {
  for (const board of [
    { size: "15x15", colors: 6 },
    { size: "4x30", colors: 10 },
    { size: "40x3", colors: 7 },
  ]) {
    await Player.at(page, board);
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [667, 375],
      [820, 1180],
      [1180, 820],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(() => expectControlsFit(page)).toPass({ timeout: 3000 });
    }
  }
});

test.describe("on a phone", () => {
  test.use(phone);
  test("a board of 40×40 can be zoomed, and taps then land where it has scrolled to", async ({
    page,
  }) => {
    await page.goto("#/spill?size=40x40&colors=4&seed=1&level=zen&start=bottom-right");
    const player = new Player(page);
    await button(page, "Zoom in").tap();
    const cells = await player.cells();
    expect((await player.canvas.boundingBox()).width / 40).toBeGreaterThanOrEqual(24);
    await expect.poll(async () => (await player.pointAt(1599))[0]).toBeLessThan(390);
    const other = cells.findLastIndex((color) => color !== cells[1599]);
    await page.touchscreen.tap(...(await player.pointAt(other)));
    await expect(player.pots.nth(cells[other])).toHaveAttribute("aria-pressed", "true");
    await button(page, "Zoom out").tap();
    await expect(player.canvas).toBeInViewport({ ratio: 1 });
  });

  test("a pinch on the board does not zoom the page", async ({ page }) => {
    const player = await Player.at(page);
    const session = await page.context().newCDPSession(page);
    const [x, y] = await player.pointAt(14);
    const fingers = (apart) => [
      { x: x - apart, y, id: 0 },
      { x: x + apart, y, id: 1 },
    ];
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(20),
    });
    for (const apart of [40, 70, 100, 130]) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(apart),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
  });
});
