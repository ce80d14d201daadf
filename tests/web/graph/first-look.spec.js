// What a newcomer sees: few words, few controls, and each idea shown on the map.
import { controlsBeside, wordsOnScreen } from "../layout-visits.js";
import { button, expect, phone, test } from "../site.js";
import { Builder } from "./builder.js";
import { Settler } from "./settler.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

const MOST_WORDS = 30;
const MOST_CONTROLS = 7;

async function expectFewControls(page) {
  const controls = await controlsBeside(page, ".puzzle-map, .pieces");
  expect(controls.length, controls.join()).toBeLessThanOrEqual(MOST_CONTROLS);
}

async function expectFewWords(page) {
  const words = await wordsOnScreen(page);
  expect(words.length, words.join(" ")).toBeLessThanOrEqual(MOST_WORDS);
}

test("every level opens with at most 30 words and seven controls", async ({ page }) => {
  test.slow();
  await page.goto("#/graph");
  const builder = new Builder(page);
  for (let number = 1; number <= 40; number++) {
    await builder.openLevel(`\\b${number} · `);
    await expectFewWords(page);
    await expectFewControls(page);
  }
});

test("Frontier opens with at most 30 words, and a hand that shows the first line", async ({
  page,
}) => {
  const settler = await Settler.open(page, "seed=3");
  await expect(settler.card).toContainText("Connect the lighthouse.");
  await expectFewWords(page);
  await settler.lightFirstBeacon();
  await expect(page.locator(".hand")).toHaveCount(0);
});

test("a win, a tip, a hint and a question to a lighthouse add no control", async ({ page }) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.copyHand();
  await expect(builder.card).toContainText("Solved");
  await expectFewControls(page);

  await builder.openLevel("The wall");
  await builder.tap(await builder.find("unlit"));
  await expect(builder.card).toContainText("No power reaches");
  await expectFewControls(page);
  for (const words of ["Towers are expensive.", "the circle"]) {
    await button(page, "Hint").click();
    await expect(builder.card).toContainText(words);
    await expectFewControls(page);
  }
  await button(page, "Close").click();
  await expect(button(page, "Restart")).toBeVisible();
});

test("a building that nothing reaches is shown how to move", async ({ page }) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.openLevel("Over the water");
  const lighthouse = await builder.find("unlit");
  const { from: ring } = await builder.hand();
  const tile = (lighthouse.x - ring.x) / 4;
  await builder.tap({ x: lighthouse.x + 2 * tile, y: lighthouse.y });
  await expect(builder.card).toContainText("Drag it closer.");
  await builder.copyHand();
  await expect(builder.card).not.toContainText("Drag it closer.");
});

test("a new piece is demonstrated until the player builds", async ({ page }) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.openLevel("The wall");
  const demo = page.locator(".puzzle-map .demo");
  await expect(demo).toBeVisible();
  const { x, y } = await builder.find("blue");
  await builder.tap({ x: x + 50, y });
  await expect(demo).toHaveCount(0);
});

test("the last level's buttons are at least 44 px wide on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 280, height: 653 });
  await page.goto("#/graph");
  await new Builder(page).openLevel("The delta");
  for (const each of await page.getByRole("button").all())
    expect((await each.boundingBox()).width).toBeGreaterThanOrEqual(44);
});
