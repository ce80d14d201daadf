import { button, expect, test } from "../site.js";
import { openStackWithScanner } from "./digger.js";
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
  await expect(explorer.prompt).toHaveText(/^Score \d+ points Tap a tile to dig\.$/);

  await explorer.press(24);
  await expect(handOnBoard(page)).toBeHidden();
  await expect(pulsing(page)).toHaveCount(8);
  await expect(explorer.prompt).toContainText("around this hole");

  await explorer.followHints(".shape-examples");
  await expect(pulsing(page)).toHaveCount(0);
  await expect(explorer.prompt).toContainText("2 separate squares");
});

test("the first find has its number explained, and a finished find shows no 0", async ({
  page,
}) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await explorer.followHints(".hole.loot");
  await expect(explorer.prompt).toContainText(/still hidden in \d tiles/);
  await explorer.followHints('.hole.loot[aria-label*="0 nearby"]');
  await expect(page.locator('.hole.loot[aria-label*="0 nearby"] text')).toHaveCount(0);
});

test("a tap on the shape's card shows two examples", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await button(page, /^Pockets/).click();
  await expect(page.locator(".shape-examples .rule-picture")).toHaveCount(2);
  await expect(explorer.prompt).toContainText("2 separate squares");
});

test("a player who stays in the top layer is told to drop while digs are left", async ({
  page,
}) => {
  const explorer = await Explorer.open(page, "expedition?seed=7&rank=2");
  for (let tile = 0; !(await explorer.prompt.innerText()).includes("Drop soon"); tile++) {
    expect(await explorer.isOver()).toBe(false);
    await explorer.burst(tile);
  }
  await expect(button(page, /^Drop/)).toBeEnabled();
});

test("the hand points only at a hole with pebbles below", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await explorer.followHints(".pebble-below");
  await expect(explorer.prompt).toContainText("▼");
  await button(page, /^Drop/).click();
  await expect(explorer.prompt).toContainText("pebbles under each ▼");
  const pointedAt = await handOnBoard(page).evaluate((hand) => {
    const { x, y } = hand.offsetParent.getBoundingClientRect();
    return document.elementFromPoint(x + hand.offsetLeft, y + hand.offsetTop).ariaLabel;
  });
  expect(pointedAt).toContain("pebbles below");
});

test("the first hunt outlines the tiles that fit, and points at Drop only if none does", async ({
  page,
}) => {
  const explorer = await Explorer.open(page, "motherlode");
  for (const tile of [0, 7, 56]) {
    await explorer.burst(tile);
    if (await explorer.isOver()) return;
    await expect(taughtButton(page)).toHaveCount((await pulsing(page).count()) > 0 ? 0 : 1);
  }
});

test("a hand points at Leave once the first target is reached", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await explorer.followHints(".main-button");
  await expect(taughtButton(page)).toContainText("Leave");
});

test("a site with a hazard opens by showing where it may be", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=7&rank=2");
  await expect(explorer.prompt).toContainText(/^Watch out for .* multiplier/);
  const zone = (await explorer.labels()).filter((label) => label.includes(", may "));
  expect(zone.length).toBeGreaterThan(2);
  await expect(pulsing(page)).toHaveCount(zone.length);
});

test("a newcomer is shown how to aim a tool", async ({ page }) => {
  await openStackWithScanner(page);
  await button(page, "Scanner").click();
  await expect(handOnBoard(page)).toBeVisible();
  await expect(pulsing(page)).toHaveCount(9);
});

test("dropping is explained in the first round only", async ({ page }) => {
  const explorer = await Explorer.open(page, "normal");
  await explorer.press(0);
  await expect(explorer.prompt).toContainText("Deeper tiles hold more");
  await expect(page.locator(".hand")).toHaveCount(0);

  for (let tile = 1; tile < 10; tile++) await explorer.press(tile);
  await explorer.next.click();
  await explorer.press(0);
  await expect(explorer.stat("Layer")).toHaveText(/^1/);
  await expect(explorer.prompt).not.toContainText("Deeper tiles hold more");
});
