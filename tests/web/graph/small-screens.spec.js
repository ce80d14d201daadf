import { button, expect, phone, test } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

for (const [width, height] of [
  [320, 568],
  [640, 360],
]) {
  test(`at ${width}×${height}, no panel covers the first steps or a queried struct`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await Farmer.open(page, { guided: true });
    const builder = new Builder(page);
    const isBare = (point) =>
      page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches("canvas"), point);
    const ring = await builder.find("orange");
    expect([await isBare(ring), await isBare(await builder.find("blue"))]).toEqual([true, true]);

    await button(page, "Skip").tap();
    await builder.drag({ x: ring.x + 40, y: ring.y + 130 }, { x: 90, y: ring.y + 80 });
    await button(page, "Query").tap();
    await builder.tap(await builder.find("blue"));
    await expect(page.getByRole("region", { name: "Query" })).toBeVisible();
    await expect.poll(async () => isBare(await builder.find("blue"))).toBe(true);
  });
}

test("on a small phone, Classic's query leaves room for the map, and a reload keeps the view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const farmer = await Farmer.open(page);
  const builder = new Builder(page);
  await button(page, "Query").tap();
  await builder.tap(await builder.find("blue"));
  const [query, log] = [await farmer.query.boundingBox(), await page.locator(".log").boundingBox()];
  expect(log.y - query.y - query.height).toBeGreaterThan(120);

  const before = await builder.find("blue");
  await button(page, "Pause").tap();
  await page.reload();
  await expect(farmer.query).toBeVisible();
  const after = await builder.find("blue");
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(2);
});

test("a level is won from its words alone, by keyboard", async ({ page }) => {
  await page.goto("#/graph/campaign");
  await new Builder(page).openLevel("Over the water");
  const words = page.getByRole("region", { name: "The map, in words" });
  const cursor = page.getByTestId("cursor");
  const placeIn = (text) => /(-?\d+),(-?\d+)/.exec(text).slice(1).map(Number);
  const beacon = placeIn(
    await words.getByText(/Lighthouse A at .* is dark.* needs 1/).textContent(),
  );

  await page.keyboard.press("ArrowUp");
  const goTo = async ([x, y]) => {
    const [nowX, nowY] = placeIn(await cursor.textContent());
    for (let i = 0; i < Math.abs(x - nowX); i++)
      await page.keyboard.press(x > nowX ? "ArrowRight" : "ArrowLeft");
    for (let i = 0; i < Math.abs(y - nowY); i++)
      await page.keyboard.press(y > nowY ? "ArrowDown" : "ArrowUp");
    await expect(cursor).toContainText(`${x},${y} `);
  };
  const press = async (tile) => {
    await goTo(tile);
    await page.keyboard.press("Enter");
  };

  const instruction = await page.locator(".card").getByRole("status").textContent();
  const site = placeIn(instruction.split("to square")[1]);
  await goTo(site);
  await expect(cursor).toContainText("Empty sand.");
  await press([0, 0]);
  await goTo(beacon);
  await expect(cursor).toContainText("cannot reach");
  for (const tile of [site, site, beacon]) await press(tile);
  await expect(words).toContainText(
    `Relay at ${site}. It is built. Lines come in from 0,0. Lines go out to ${beacon}.`,
  );
  await expect(words).toContainText("is lit");
});

test("Classic's currency opens the Relay, which can then be chosen", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await expect(page.getByText("Relay unlocks at 2,000")).toBeVisible();
  await farmer.wait(210);
  await button(page, /^Unlock the Relay/).tap();
  await expect(page.getByTestId("wealth")).toHaveText("100.00");
  await farmer.touch([[3, 0]]);
  await expect(farmer.log).toContainText("Placed the Relay");
  await button(page, "Relay").tap();
  await expect(page.getByRole("img", { name: "Income over time" })).toBeVisible();
  await button(page, /^Farm /).tap();
  await farmer.touch([[-3, 0]]);
  await expect(farmer.log).toContainText("Placed the Farm");
});
