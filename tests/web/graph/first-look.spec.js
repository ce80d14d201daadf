// What a newcomer sees: few words, few controls, and each idea shown on the map.
import { controlsBeside, wordsOnScreen } from "../layout-visits.js";
import { button, expect, phone, test } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";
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
  for (let number = 1; number <= 48; number++) {
    await builder.openLevel(`\\b${number} · `);
    await expectFewWords(page);
    await expectFewControls(page);
  }
});

test("Frontier opens with at most 30 words, and a hand that shows the first line", async ({
  page,
}) => {
  const settler = await Settler.open(page, "seed=3");
  await expect(settler.card).toContainText("Drag a line to the lighthouse.");
  await expectFewWords(page);
  await expect(button(page, "Start")).toBeVisible();
  await expect(settler.goal.getByRole("img", { name: "Bonus in 1:00" })).toBeVisible();
  await settler.copyHand();
  await expect(settler.card).toContainText("Power is on its way");
  await expect(page.locator(".hand")).toHaveCount(0);
  await settler.waitFor("Another appears within 10 seconds.");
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
    await expect(button(page, "Restart")).toBeVisible();
    await expectFewControls(page);
  }
  await builder.card.tap();
  await expect(builder.card).toContainText("A tower sends power over rocks.");
});

test("a building that nothing reaches is shown how to move", async ({ page }) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.openLevel("Over the water");
  const lighthouse = await builder.find("unlit");
  const { to: ring } = await builder.hand();
  const tile = (lighthouse.x - ring.x) / 4;
  await builder.tap({ x: lighthouse.x + 2 * tile, y: lighthouse.y });
  await expect(builder.card).toContainText("Hold it, then drag it closer.");
  await builder.copyHand();
  await expect(builder.card).not.toContainText("Hold it, then drag it closer.");
});

test("a new piece is demonstrated until the player builds", async ({ page }) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.openLevel("The wall");
  const demo = page.locator(".card .demo");
  await expect(demo).toBeVisible();
  const { x, y } = await builder.find("blue");
  await builder.tap({ x: x + 50, y });
  await expect(demo).toHaveCount(0);
});

test("the first unguided level says how to build, what that costs, and how to move", async ({
  page,
}) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.openLevel("The fork");
  await expect(page.locator(".pieces").getByRole("img", { name: "Cost 2" })).toBeVisible();
  const station = await builder.find("blue");
  const ground = { x: station.x + 75, y: station.y };
  await expect(builder.card).toContainText("Drag from the station to build.");
  await builder.drag(station, ground);
  await expect(builder.goal).toContainText("Cost 2");
  await expect(builder.card).toContainText("Hold a building to move it.");
});

for (const [screen, open] of Object.entries({
  "a level with five pieces": async (page) => {
    await page.goto("#/graph");
    await new Builder(page).openLevel("The delta");
  },
  Classic: (page) => Farmer.open(page),
  "the editor": async (page) => {
    await page.goto("#/graph/editor");
    await button(page, "Play").waitFor();
  },
})) {
  test(`the buttons of ${screen} are at least 44 px wide on a narrow phone`, async ({ page }) => {
    await page.setViewportSize({ width: 280, height: 653 });
    await open(page);
    for (const each of await page.locator(".button:visible, .brushes .choice").all())
      expect((await each.boundingBox()).width, await each.innerText()).toBeGreaterThan(43.9);
  });
}
