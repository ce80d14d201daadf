import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect, phone, test } from "../site.js";
import { importFile } from "../storage.js";
import { Explorer } from "./explorer.js";

test.use({ ...phone, timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

const digCard = (page) => page.getByRole("dialog").getByRole("link", { name: /^Dig/ });

test("the daily puzzle has one try, outlasts midnight, and leaves the player's own run waiting", async ({
  page,
}) => {
  await page.clock.install({ time: "2031-03-04T23:00:00Z" });
  const explorer = await Explorer.open(page);
  await explorer.press(16);
  const own = await explorer.labels();
  await page.goto("#/dig/expedition?daily");
  await expect(page.getByText("Daily, 4 Mar")).toBeVisible();
  await explorer.fail();
  await expect(explorer.prompt).toContainText(/You scored [\d,]+ points?\. The computer scored \d/);
  await button(page, "Play on").tap();
  await expect.poll(() => explorer.labels()).toEqual(own);
  await page.goto("#/dig/expedition?daily");
  await expect(explorer.prompt).toContainText("The computer scored");

  await page.clock.fastForward("02:00:00");
  await expect(explorer.prompt).toContainText("A new one is ready");
  await page.reload();
  await button(page, "Today’s results").tap();
  await digCard(page).tap();
  await expect(page.getByText("Daily, 5 Mar")).toBeVisible();
  await button(page, "Menu").tap();
  await page.getByRole("link", { name: /^Expedition/ }).tap();
  await expect.poll(() => explorer.labels()).toEqual(own);
});

test("an old link opens the new puzzle, and its score is compared only with an old result", async ({
  page,
}) => {
  await page.clock.install({ time: "2026-12-29T12:00:00Z" });
  const explorer = await Explorer.open(page, "prospector?daily&day=2026-12-29&dig=412");
  await expect(page).toHaveURL(/#\/dig\/expedition$/);
  await expect(page.getByText("Daily, 29 Dec")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("412");
  await page.keyboard.press("t");
  await expect(digCard(page)).toContainText("Your friend had a different puzzle");
  await page.keyboard.press("Escape");

  const save = readFileSync(fromRoot("tests/fixtures/saves/dig-prospector-v3.json"), "utf8");
  await importFile(page, `{"format":"gridbox-backup","version":1,"records":[${save}]}`);
  await page.reload();
  await expect(explorer.grid).toBeVisible();
  await page.keyboard.press("t");
  await expect(digCard(page)).toContainText(
    "0 pebbles in Prospector, and the computer found 583 Your friend did better, with 412",
  );

  await digCard(page).tap();
  await explorer.fail();
  await button(page, "Today’s results").tap();
  await expect(digCard(page)).toContainText(/points?.*in Prospector.*a different puzzle/);
  await expect(button(page, "29 Dec 2026: On time, 1 of 3 puzzles done")).toBeVisible();
});
