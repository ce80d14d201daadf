import { button, expect, expectAccessible, expectControlsFit, test, withSaves } from "../site.js";
import { mode, routeTo } from "../workshop/author.js";
import { Digger, openReleasedSave, openStackWithScanner } from "./digger.js";

for (const route of ["normal", "motherlode", "prospector", "expedition?seed=7&rank=2", "custom"]) {
  test(`${route}: Drop and then a tap goes down through the chosen hole`, async ({ page }) => {
    const onDrop = "onDrop(game, cell) { game.say('At ' + cell.x + ', ' + cell.y); }, digs: 30,";
    const link = routeTo(mode(onDrop)).slice("#/dig/".length);
    const digger = await Digger.open(page, route === "custom" ? link : route);
    for (const tile of [2, 9]) await digger.burst(tile);
    await digger.press(2);
    await expect(digger.grid).toHaveAccessibleName(/^Layer 1 /);

    const drop = button(page, /^Drop/);
    await drop.click();
    await expect(digger.prompt).toContainText("Tap a hole to go down");
    await page.keyboard.press("Escape");
    await expect(drop).toHaveAttribute("aria-pressed", "false");
    await page.keyboard.press("d");
    await digger.press(2);
    // After a drop past the motherlode, the board shows the layer that held it.
    if (route === "motherlode") await expect(digger.stat("Layer")).toHaveText("2/3");
    else await expect(digger.grid).toHaveAccessibleName(/^Layer 2 /);
    if (route === "custom") await expect(digger.prompt).toContainText("At 2, 0");
  });
}

test("holding a cracked tile digs until it bursts, and no further", async ({ page }) => {
  const digger = await Digger.open(page, "prospector");
  const hard = (await digger.labels()).findIndex((label) => label.includes("3 digs"));
  await digger.tile(hard).click();
  await page.mouse.down();
  await expect(digger.tile(hard)).toHaveAccessibleName(/hole/);
  await page.waitForTimeout(600);
  await page.mouse.up();
  await expect(digger.stat("Digs")).toHaveText("33");
  await expect(digger.stat("Layer")).toHaveText("1/5");
});

test("in Normal, holding digs a whole tile too, and nothing flags it", async ({ page }) => {
  const digger = await openReleasedSave(page, "normal");
  await digger.grid.waitFor();
  const hard = (await digger.labels()).findIndex((label) => label.includes("2 digs"));
  await digger.tile(hard).click({ button: "right" });
  await page.keyboard.press("f");
  await expect(digger.tile(hard)).toHaveAccessibleName(/: 2 digs$/);
  await page.mouse.down();
  await expect(digger.tile(hard)).toHaveAccessibleName(/hole/);
});

test("a newcomer is told what each layer hides, and what a drop costs", async ({ page }) => {
  const digger = await Digger.open(page, "normal");
  await expect(digger.prompt).toContainText("Tap a tile to dig");
  await expect(page.getByRole("listitem").last()).toContainText(/\d+ pebbles in \d+ tiles?/);
  await expect(button(page, "Drop −1 dig")).toBeVisible();
});

test("a tile's studs keep clear of what a scan draws on it", async ({ page }) => {
  const digger = await openStackWithScanner(page);
  await button(page, "Scanner").click();
  await digger.press(27);
  const gaps = await page.locator(".tile:has(.studs):has(.cross, .find)").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const mark = tile.querySelector(".cross, .find").getBBox();
      return tile.querySelector(".studs").getBBox().y - (mark.y + mark.height);
    }),
  );
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10); // A quarter of the tile.
});

test("? opens the help, and H does not", async ({ page }) => {
  await Digger.open(page, "motherlode");
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("?");
  await expect(page.locator(".help-cards li:has(.tile)")).toHaveCount(3);
  await expectAccessible(page);
  await expect(page.getByRole("dialog")).toContainText("to flag it");
});

test("a round can be played by keyboard alone", async ({ page }) => {
  const digger = await Digger.open(page, "normal");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(digger.tile(9)).toHaveAccessibleName(/^Row 2, column 2: hole/);
  for (const key of ["ArrowRight", "d", "Enter"]) await page.keyboard.press(key);
  await expect(digger.stat("Layer")).toHaveText("2/3");
  await expect(digger.tile(9)).toBeFocused();

  await expect(page.getByRole("listitem").nth(1)).toHaveAttribute("aria-current", "step");

  while (!(await digger.isOver())) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
  }
  await expect(digger.next).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(digger.stat("Layer")).toHaveText("1/3");
});

test("a reload in mid-round brings back the same stack", async ({ page }) => {
  const digger = await Digger.open(page, "normal");
  for (const tile of [0, 1, 2]) await digger.burst(tile);
  const saved = await withSaves(page, "saves", (store) =>
    store.getAll(IDBKeyRange.bound(["dig-normal", 0], ["dig-normal", 99])),
  );
  const before = await digger.labels();
  await page.reload();
  await expect(digger.stat("Digs")).toHaveText("7");
  expect(await digger.labels()).toEqual(before);

  await digger.digOut();
  const amounts = (await digger.labels()).map((label) =>
    Number(/(\d+) pebble/.exec(label)?.[1] ?? 0),
  );
  expect(amounts).toEqual(JSON.parse(saved[0]).data.round.pebble.slice(0, 64));
});

test("digging makes a sound unless muted, and its effects clear away", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.sounds++;
      start.apply(this, when);
    };
  });
  const sounds = () => page.evaluate(() => window.sounds);
  const digger = await Digger.open(page, "normal");
  await digger.burst(0);
  const heard = await sounds();
  expect(heard).toBeGreaterThan(0);
  await page.keyboard.press("m");
  await digger.drop();
  await digger.burst(1);
  expect(await sounds()).toBe(heard);
  await expect(page.locator(".spark, [inert]")).toHaveCount(0);

  await page.keyboard.press("m");
  await Digger.open(page, "motherlode");
  await expect(digger.stat("Win streak")).toBeVisible();
  await digger.tile(0).click({ button: "right" });
  expect(await sounds()).toBeGreaterThan(heard);
});

for (const [width, height, colorScheme] of [
  [320, 568, "light"],
  [390, 844, "dark"],
  [844, 390, "light"],
  [820, 1180, "light"],
  [1440, 900, "dark"],
]) {
  test(`everything is in view at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const digger = await openStackWithScanner(page);
    await digger.burst(20);
    await expectControlsFit(page, "button, .stat, .cutaway li");
    await expectAccessible(page);
  });
}
