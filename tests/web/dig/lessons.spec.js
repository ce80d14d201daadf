import { button, expect, test } from "../site.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const pulsing = (page) => page.locator(".tile:has(.ring.taught)");
const handOnBoard = (page) => page.locator(".pit .hand");
const taughtButton = (page) => page.locator(".frame-toolbar > :has(.hand)");

test("the first site shows a dig, a number, the shape and leaving, one at a time", async ({
  page,
}) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await expect(handOnBoard(page)).toBeVisible();
  await expect(explorer.prompt).toHaveText("Find 24 pebbles Tap a tile to dig.");

  await explorer.press(24);
  await expect(handOnBoard(page)).toBeHidden();
  await expect(pulsing(page)).toHaveCount(8);
  await expect(explorer.prompt).toContainText("around this hole");

  await explorer.press(16);
  await expect(pulsing(page)).toHaveCount(0);
  await expect(page.locator(".lesson-picture")).toBeAttached();
  await expect(explorer.prompt).toContainText("2 separate squares");
});

test("a hand points at Leave once the first target is reached", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await explorer.followHints(".main-button");
  await expect(taughtButton(page)).toContainText("Leave");
});

test("a site with a hazard opens by showing where it may be", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=7&rank=2");
  await expect(explorer.prompt).toContainText(/^Watch out for .* extra digs/);
  const zone = (await explorer.labels()).filter((label) => label.includes(", may "));
  expect(zone.length).toBeGreaterThan(2);
  await expect(pulsing(page)).toHaveCount(zone.length);
});

test("a newcomer is shown how to aim a tool", async ({ page }) => {
  await Explorer.open(page, "prospector?daily");
  await button(page, "Scanner").click();
  await expect(handOnBoard(page)).toBeVisible();
  await expect(pulsing(page)).toHaveCount(9);
});

test("dropping is shown in the first round only", async ({ page }) => {
  const explorer = await Explorer.open(page, "normal");
  await explorer.press(0);
  await expect(taughtButton(page)).toContainText("Drop");
  await button(page, /^Drop/).click();
  await expect(handOnBoard(page)).toBeVisible();
  await page.keyboard.press("Escape");

  for (let tile = 1; tile < 10; tile++) await explorer.press(tile);
  await explorer.next.click();
  await explorer.press(0);
  await expect(explorer.stat("Layer")).toHaveText(/^1/);
  await expect(page.locator(".hand")).toHaveCount(0);
});
