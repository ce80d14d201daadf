import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect, expectAccessible, phone, test, withSaves } from "../site.js";
import { Builder } from "./builder.js";
import { Settler } from "./settler.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a run is lost to a dark lighthouse, reviewed, replayed and sent", async ({ page }) => {
  const settler = await Settler.open(page, "seed=3");
  await settler.lightFirstBeacon();
  await settler.waitFor("A new lighthouse!");
  await settler.waitFor("seconds left!");
  await settler.lose();
  await expect(settler.result).toContainText("That is your best score!");
  await button(page, "Review").tap();
  await expect(settler.card).toHaveText(/^Add what is dashed\. That would have lit/);
  await expectAccessible(page);
  await button(page, "Replay").tap();
  await expect(settler.card).toContainText("This was your map at");

  await button(page, /^Challenge/).tap();
  await expect(page.getByRole("dialog").getByRole("textbox").last()).toHaveValue(
    /Frontier: \d+ points.*frontier\?.*&moves=.*&seed=3&check=\d+$/,
  );
  await page.keyboard.press("Escape");
  await button(page, "New map").tap();
  await expect(settler.goal).toContainText("Score 0");
  await button(page, "Menu").tap();
  await button(page, "Progress").tap();
  await expect(page.getByRole("region", { name: "GraphGame" })).toContainText(
    /Best.*\d+.*Longest.*1:/,
  );
});

test("a lighthouse in danger is pointed to from off screen", async ({ page }) => {
  const settler = await Settler.open(page, "seed=11");
  const { from: station, to: lighthouse } = await settler.hand();
  await button(page, "Start").tap();
  await settler.waitFor("seconds left!");
  await settler.drag({ x: 60, y: station.y }, { x: 360, y: station.y });
  const marker = button(page, "Go to the dark lighthouse at 3,3");
  expect((await marker.boundingBox()).x).toBeGreaterThan(lighthouse.x);
  await expectAccessible(page);
  await marker.tap();
  await expect(marker).toHaveCount(0);
});

test("a farm’s forecast does not hide the building on the square above", async ({ page }) => {
  const settler = await Settler.open(page, "seed=11");
  const { from: station, to: lighthouse } = await settler.hand();
  const tile = (lighthouse.y - station.y) / 3;
  await button(page, /^Farm/).tap();
  const before = await settler.find("blue");
  const picture = await settler.map.screenshot();
  await page.mouse.move(station.x, station.y + tile);
  await expect.poll(() => settler.map.screenshot()).not.toEqual(picture);
  expect(await settler.find("blue")).toEqual(before);
});

test("a calm run waits at a milestone, through a reload, and the grant can be built", async ({
  page,
}) => {
  const settler = await Settler.open(page, "seed=3&calm=1");
  await settler.lightFirstBeacon();
  await settler.waitFor("Choose a bonus");
  await page.reload();
  await expectAccessible(page);
  await page.locator(".grant").first().tap();
  await expect(button(page, /^Farm ×[34]$/)).toBeVisible();
  await expect(settler.title).toContainText("Calm");
});

test("no time passes behind a dialog, or while paused", async ({ page }) => {
  const settler = await Settler.open(page, "daily");
  await settler.lightFirstBeacon();
  await button(page, "Help").tap();
  for (let i = 0; i < 5; i++) await settler.pass(4);
  await page.keyboard.press("Escape");
  await button(page, "Pause").tap();
  await settler.pass(4);
  await expect(settler.title).toContainText("Daily map");
  await expect(settler.goal).toContainText(/0:5[5-9]/);
});

test("a world of the first release goes on as a calm run, and keeps its record", async ({
  page,
}) => {
  await page.goto("#/spill");
  await expect(page.locator("canvas")).toBeVisible();
  const text = readFileSync(fromRoot("tests/fixtures/endless/de87fea.json"), "utf8");
  await withSaves(page, "saves", (store, save) => store.put(save, ["graph-frontier", 1]), text);
  await page.goto("#/graph/frontier");
  const builder = new Builder(page);
  await expect(builder.title).toContainText("Calm");
  await expect(builder.goal).toContainText("3 of 4 lit");
  await expect(page.getByRole("button", { name: /^Hub ×\d+/ })).toBeVisible();
  await page.keyboard.press("b");
  await expect(page.getByRole("region", { name: "GraphGame" })).toContainText(
    /3 (beacons|lighthouses)/,
  );
});
