// Real touches on a small phone. `tests/core/graph/sloppy_finger_test.cpp` plays every level in the
// same way, without a browser.
import { readdirSync } from "node:fs";
import { fromRoot, randomFrom } from "../../support.js";
import { button, expect, phone, test } from "../site.js";
import { Builder } from "./builder.js";

test.use({
  ...phone,
  viewport: { width: 360, height: 640 },
  contextOptions: { reducedMotion: "reduce" },
});

const MAX_ERROR = 8;

const everyLevel = readdirSync(fromRoot("levels"))
  .filter((name) => name.endsWith(".txt"))
  .map((name) => Number.parseInt(name, 10));
const levels = process.env.GRIDBOX_ALL_LEVELS ? everyLevel : [5, 8, 24];

/** Returns a function that moves a point by up to `MAX_ERROR` pixels. */
function sloppyAim(seed) {
  const random = randomFrom(seed);
  return ({ x, y }) => {
    const [angle, error] = [(random(360) * Math.PI) / 180, random(MAX_ERROR + 1)];
    return { x: x + error * Math.cos(angle), y: y + error * Math.sin(angle) };
  };
}

async function openLevel(page, number) {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.openLevel(`\\b${number} · `);
  return builder;
}

for (const number of levels) {
  test(`a sloppy finger wins level ${number} by following the hints`, async ({ page }) => {
    test.slow();
    const builder = await openLevel(page, number);
    // The first press shows the tip, the second a region, and the third the hand.
    for (const words of ["led step by step", "the circle", "ring"]) {
      await button(page, "Hint").click();
      await expect(builder.card).toContainText(words);
    }
    await page.keyboard.press("f");
    const gestures = await builder.followHand(sloppyAim(number));
    if (number === 5) expect(gestures).toBeLessThanOrEqual(18);
  });
}

test("the map has the room that the test without a browser assumes", async ({ page }) => {
  const builder = await openLevel(page, 40);
  for (const [width, height, map] of [
    [360, 640, { width: 344, height: 351 }],
    [390, 664, { width: 374, height: 375 }],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await builder.map.boundingBox()).width).toBe(map.width);
    expect((await builder.map.boundingBox()).height).toBeGreaterThanOrEqual(map.height);
  }
});
