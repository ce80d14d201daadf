import { randomFrom } from "../../support.js";
import { Device } from "../../wasm/device.js";
import { wordsOnScreen } from "../layout-visits.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";
import { Player } from "../spill/player.js";
import { homeLink, importFile } from "../storage.js";

const TODAY = 20_818;

test.use({ ...phone, timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

const gameCards = (page) => page.getByRole("navigation", { name: "Games" }).getByRole("link");
const dailyTiles = (page) => page.getByRole("region", { name: "Daily puzzles" }).getByRole("link");
const loaded = (page) => expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");

/** Opens Home for a player who has begun every game, and finished one daily puzzle. */
async function openAsReturningPlayer(page) {
  const device = new Device(randomFrom(1), { today: TODAY });
  device.playSpillDaily();
  device.playSpill({ moves: 2, skill: 100 });
  device.playDigDaily({ moves: 1 });
  device.playExpedition({ moves: 1 });
  device.playLevel(0);
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  await page.goto("#/home");
  await importFile(page, device.backup());
}

test("a new player sees each game's summary, in at most 30 words", async ({ page }) => {
  await page.goto("#/home");
  await loaded(page);
  await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await expect(button(page, "Install")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gridbox");
  await expect(gameCards(page)).toHaveText([/^Color Spill Flood/, /^Dig Find/, /^GraphGame Power/]);
  await expect(dailyTiles(page)).toHaveText(["Play", "Play", "Play"]);
  expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(30);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test("it shows where the player is, and the day's results", async ({ page }) => {
  await openAsReturningPlayer(page);
  await expect(gameCards(page)).toHaveText([
    /Continue: \d+% flooded/,
    /Continue: site 1 of 8/,
    /Next: level 2 of 48/,
  ]);
  await expect(dailyTiles(page)).toHaveText([/^\d+ moves$/, "Continue", "Play"]);
  await expect(page.getByText("1 of 3 done")).toBeVisible();
  await expect(page.getByRole("img", { name: "1-day streak" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Today").tap();
  await expect(page.getByRole("dialog", { name: "Today" })).toContainText(
    "the same as the computer",
  );
});

test("it shows before the saves have loaded, and nothing moves when they have", async ({
  page,
}) => {
  await openAsReturningPlayer(page);
  const boxes = () =>
    page
      .locator("main :is(a, button)")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 340],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const held = new Promise((resolve) => page.route("**/saves*.wasm", resolve, { times: 1 }));
    await page.reload();
    await expect(gameCards(page)).toHaveCount(3);
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes();
    await (await held).continue();
    await expect(page.getByText("1 of 3 done")).toBeVisible();
    expect(await boxes(), `${width}×${height}`).toEqual(before);
  }
});

test("its links lead to the games, the daily puzzles and the tools", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  await page.goto("#/home");
  const routesOf = (links) => links.evaluateAll((all) => all.map((link) => link.hash));
  await loaded(page);
  expect(await routesOf(page.getByRole("link"))).toEqual([
    "#/spill/daily?day=2026-12-31",
    "#/dig/expedition?daily&day=2026-12-31",
    "#/graph/campaign?daily&day=2026-12-31",
    ...["#/spill", "#/dig", "#/graph", "#/progress", "#/spill/duel", "#/spill/solve"],
  ]);
  await doubleTap(button(page, "Create"));
  const editors = page.getByRole("dialog", { name: "Create" }).getByRole("link");
  await expect(editors).toHaveCount(3);
  expect(await routesOf(editors)).toEqual(["#/spill/editor", "#/workshop", "#/graph/editor"]);
  await editors.first().tap();
  await expect(page).toHaveURL(/#\/spill\/editor$/);
});

test("every route has a Home link in view", async ({ page }) => {
  for (const route of [
    ...["", "/daily", "/ladder", "/puzzles", "/editor", "/solve"].map((mode) => `spill${mode}`),
    ...["expedition", "normal", "motherlode", "prospector", "custom"].map((mode) => `dig/${mode}`),
    ...["campaign", "classic", "frontier", "editor"].map((mode) => `graph/${mode}`),
    ...["workshop", "progress"],
  ]) {
    await test.step(route, async () => {
      await page.goto(`#/${route}`);
      await expect(page.locator(".home, .loading")).toHaveCount(0);
      await expect(homeLink(page)).toBeInViewport({ ratio: 1 });
      await homeLink(page).click();
      await expect(gameCards(page)).toHaveCount(3);
    });
  }
});

test("seeing Home clears its dot, and a returning player lands in their last game", async ({
  page,
}) => {
  await page.goto("#/dig");
  await button(page, "Hint").waitFor(); // Until then, the header is the loading screen’s.
  await expect(page.locator(".badged", { has: homeLink(page) })).toBeVisible();
  await homeLink(page).tap();
  await loaded(page);
  await page.goto("about:blank");
  await page.goto("");
  await expect(page).toHaveURL(/#\/dig/);
  await expect(homeLink(page)).toBeVisible();
  await expect(page.locator(".badged", { has: homeLink(page) })).toBeHidden();
});

test("a move shows on Home at once, and so does a notice", async ({ page }) => {
  await page.goto("#/home");
  await loaded(page);
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await player.press([0, 1]);
  await page.goto("#/spill/daily?day=never");
  await homeLink(page).tap();
  await expect(page.getByRole("alert")).toContainText("That link does not work");
  await expect(gameCards(page).first()).toContainText("flooded");
});
