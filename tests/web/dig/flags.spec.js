import { button, expect, phone, test } from "../site.js";
import { Digger, openStackWithScanner } from "./digger.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const FLAGGED = /flagged/;

for (const mode of ["motherlode", "prospector"]) {
  test(`${mode}: a right click or F flags for nothing, and a flagged tile is not dug`, async ({
    page,
  }) => {
    const digger = await Digger.open(page, mode);
    const digs = await digger.figure("Digs");
    await digger.tile(9).click({ button: "right" });
    await expect(digger.tile(9)).toHaveAccessibleName(FLAGGED);
    await expect(digger.tile(9).locator(".pennant")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("f");
    await expect(digger.tile(10)).toHaveAccessibleName(FLAGGED);
    await page.keyboard.press("f");
    await expect(digger.tile(10)).not.toHaveAccessibleName(FLAGGED);
    expect(await digger.figure("Digs")).toBe(digs);

    await page.reload();
    await expect(digger.tile(9)).toHaveAccessibleName(FLAGGED);
    await digger.press(9);
    await expect(digger.prompt).toContainText("Remove the flag");
    expect(await digger.figure("Digs")).toBe(digs);
    await digger.tile(9).click({ button: "right" });
    expect(await digger.burst(9)).not.toMatch(FLAGGED);
    await digger.tile(9).click({ button: "right" });
    await expect(digger.tile(9)).toHaveAccessibleName(/hole(?!.*flagged)/);
  });
}

test("a long press of the mouse flags, and its click digs nothing", async ({ page }) => {
  const digger = await Digger.open(page, "motherlode");
  await digger.tile(9).click({ delay: 900 });
  await expect(digger.tile(9)).toHaveAccessibleName(/1 dig, flagged$/);
  await expect(digger.stat("Digs")).toHaveText("13");
});

test.describe(() => {
  test.use(phone);

  test("in the flag mode a tap flags, and a hint waits for its tile's flag to go", async ({
    page,
  }) => {
    await page.goto("#/dig/motherlode");
    const explorer = new Explorer(page, { touch: true });
    const digs = await explorer.figure("Digs");
    await explorer.hint();
    await button(page, "Flag").tap();
    await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".pit")).toHaveCSS("outline-style", "dashed");
    await explorer.starred.tap();
    await expect(explorer.starred).toHaveAccessibleName(FLAGGED);
    await expect(explorer.prompt).toContainText("Unflag the starred tile");
    await explorer.starred.press("Enter");
    await expect(explorer.stat("Digs")).toHaveText(`${digs}`);
    await page.keyboard.press("x");
    await explorer.starred.press("Enter");
    await expect(explorer.stat("Digs")).toHaveText(`${digs - 1}`);
  });

  test("a press between a tap and a hold neither digs nor flags", async ({ page }) => {
    await page.clock.install({ time: 0 });
    const digger = await Digger.open(page, "motherlode", { touch: true });
    await page.clock.pauseAt(600_000);
    await digger.rest(9, () => page.clock.runFor(300));
    await expect(digger.prompt).toContainText("Tap quickly to dig");
    await expect(digger.tile(9)).toHaveAccessibleName(/1 dig$/);
    await digger.rest(30, () => page.clock.runFor(150));
    await expect(digger.tile(30)).toHaveAccessibleName(/hole/);
  });

  // Android sends a context menu during the press, after a delay that the player can set.
  for (const menuAt of [100, 500]) {
    test(`a long press with a context menu at ${menuAt} ms toggles once`, async ({ page }) => {
      await page.clock.install({ time: 0 });
      const digger = await Digger.open(page, "motherlode", { touch: true });
      await page.clock.pauseAt(600_000);
      const longPress = () =>
        digger.rest(9, async () => {
          await page.clock.runFor(menuAt);
          await digger.tile(9).dispatchEvent("contextmenu");
          await page.clock.runFor(1000);
        });
      await longPress();
      await expect(digger.tile(9)).toHaveAccessibleName(/1 dig, flagged$/);
      await digger.press(20);
      await expect(digger.stat("Digs")).toHaveText("12");
      await longPress();
      await expect(digger.tile(9)).toHaveAccessibleName(/1 dig$/);
      await expect(digger.stat("Digs")).toHaveText("12");
    });
  }
});

test("a slow tap scans while the scanner is armed", async ({ page }) => {
  const digger = await openStackWithScanner(page);
  await button(page, "Scanner").click();
  await digger.tile(27).click({ delay: 600 });
  await expect(digger.tile(27)).toHaveAccessibleName(/holds (pebbles|nothing)$/);
});
