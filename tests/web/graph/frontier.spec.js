import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect, expectAccessible, phone, test, withSaves } from "../site.js";
import { Builder } from "./builder.js";
import { Settler } from "./settler.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a run is lost to a dark beacon, explained, replayed and shared", async ({ page }) => {
  const settler = await Settler.open(page, "seed=3");
  await settler.lightFirstBeacon();
  await settler.waitFor("A lighthouse is dark");
  await settler.waitFor("You scored");
  await expect(settler.card).toContainText("That is your best score.");
  await button(page, "Review").tap();
  await expect(settler.card).toContainText("on the map would have lit the dark lighthouse");
  await expectAccessible(page);
  await button(page, "Replay").tap();
  await expect(settler.card).toContainText("This was your map at");

  await button(page, "Share").tap();
  await expect(page.getByLabel("Result and link")).toHaveValue(
    /scored \d+ in GraphGame Frontier, and lasted 1:\d\d\. .*frontier\?seed=3$/,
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

test("a calm run waits at a milestone, through a reload, and the grant can be built", async ({
  page,
}) => {
  const settler = await Settler.open(page, "seed=3&calm=1");
  await settler.lightFirstBeacon();
  await settler.waitFor("Choose a bonus");
  await page.reload();
  await expectAccessible(page);
  await page.locator(".grant").first().tap();
  await expect(button(page, /^Farm ×[23]$/)).toBeVisible();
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
  await expect(settler.goal).toContainText(/1:5[5-9]/);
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
