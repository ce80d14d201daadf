import { randomFrom } from "../../support.js";
import { Device } from "../../wasm/device.js";
import { deviceWithHistory } from "../../wasm/history.js";
import { button, expect, expectAccessible, test } from "../site.js";
import { Player } from "../spill/player.js";
import { importFile } from "../storage.js";

const TODAY = 20_818;
const BOARD = { width: 15, height: 15, colors: 6, level: "easy", start: "top-left" };

test.use({ timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

const section = (page, name) => page.getByRole("region", { name, exact: true });

async function openWith(page, device) {
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  await page.goto("#/progress");
  await importFile(page, device.backup());
}

test("one game starts the chart, and supports no claim", async ({ page }) => {
  const player = await Player.at(page);
  await player.press(await player.solution());
  await button(page, "Menu").click();
  await button(page, "Progress").click();
  const spill = section(page, "Color Spill");
  await expect(spill.getByRole("listitem")).toHaveText([
    /^Week of .*: 0 extra moves on average, in 1 game$/,
  ]);
  await expect(page.getByText("Play a few more games")).toHaveCount(3);
  await expect(button(page, "Practise it")).toBeHidden();
  await button(page, "Play").click();
  await expect(player.banner).toBeVisible();
});

test("a player who improves is told so, and can practise their usual mistake", async ({ page }) => {
  const device = new Device(randomFrom(5));
  for (let game = 0; game < 40; game++) {
    device.today = TODAY - 39 + game;
    device.playSpill({ options: BOARD, skill: game < 20 ? 0 : 55 });
  }
  await openWith(page, device);
  const spill = section(page, "Color Spill");
  await expect(spill).toContainText(
    /You are getting better. Your last 20 games took [\d.]+ extra moves/,
  );
  await expect(spill).toContainText(
    "most common mistake is leaving the far side of the board for too long",
  );
  await page.evaluate(() => {
    addEventListener("hashchange", ({ newURL }) => (window.opened ??= newURL));
  });
  await button(page, "Practise it").click();
  await expect.poll(() => page.evaluate("window.opened")).toMatch(/#\/spill\/puzzles\?theme=far$/);
});

test("every chart has a text alternative, and the page fits a small phone in both themes", async ({
  page,
}) => {
  await openWith(page, deviceWithHistory({ days: 200, playedDays: 26, today: TODAY }));
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.getByRole("figure")).toHaveCount(7);
  for (const chart of await page.getByRole("figure").all()) {
    await expect(chart.getByRole("listitem").nth(1)).toContainText(/\d/);
  }
  for (const summary of await page.getByText("All records").all()) await summary.click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
    0,
  );
});
