import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { Explorer } from "../dig/explorer.js";
import {
  button,
  expect,
  expectAccessible,
  expectControlsFit,
  phone,
  test,
  withSaves,
} from "../site.js";
import { Player } from "../spill/player.js";
import { importFile, waitForSaves } from "../storage.js";

test.use({ ...phone, timezoneId: "Europe/Berlin", contextOptions: { reducedMotion: "reduce" } });

const card = (page, game) => page.getByRole("dialog").getByRole("link", { name: game });
const streak = (page) => page.getByRole("dialog").getByRole("status");

/** Opens Today by its key, which every screen has. */
async function showToday(page) {
  await page.locator("main:not(.message-page)").waitFor();
  await page.keyboard.press("t");
}

async function winSpill(page) {
  // Under a fake clock, two taps in one place always look like a double tap.
  await card(page, "Color Spill").press("Enter");
  await expect(page).toHaveURL(/spill\/daily$/);
  const player = await new Player(page).ready();
  const moves = await player.solution();
  await player.press(moves);
  await showToday(page);
  return moves.length;
}

async function openToday(page, time) {
  await page.clock.install({ time });
  await page.goto("");
  await showToday(page);
}

test("a day's results make one message, whose link gives a friend the scores to beat", async ({
  page,
  browser,
}) => {
  await openToday(page, "2031-03-04T12:00:00Z");
  await expect(streak(page)).toContainText("No streak yet");
  await expect(button(page, "Share")).toBeHidden();
  const par = await winSpill(page);
  await expect(streak(page)).toContainText("1-day streak");

  await card(page, "Dig").tap();
  const digger = new Explorer(page);
  await expect(digger.grid).toBeVisible();
  const prompt = await digger.prompt.textContent();
  await button(page, "Hint").tap();
  await expect(digger.prompt).not.toHaveText(prompt);
  await digger.press(0);
  await showToday(page);
  await expect(card(page, "Dig")).toContainText("Started");
  await card(page, "Dig").tap();
  await digger.fail();
  const results = /(\d+) points, and the computer scored ([\d,]+)/;
  // The computer's score comes from a worker, and Today reads the saves again on getting the focus.
  await showToday(page);
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(card(page, "Dig")).toContainText(results, { timeout: 500 });
  }).toPass();
  const [, won, computer] = results.exec(await card(page, "Dig").textContent());
  await expect(card(page, "GraphGame")).toContainText("Play");
  await expectAccessible(page);

  await button(page, "Share").press("Enter");
  const [message, link] = (await page.getByRole("textbox").inputValue()).split(/ (?=http)/);
  expect(message).toBe(
    `Gridbox, 4 Mar 2031 🎯 Color Spill: ${par} moves, the same as the computer ✅ Dig: ${won} points, and the computer scored ${computer} (1 hint)`,
  );
  expect(new URL(link).hash.replace(/(-id|tag)=\w+/g, "$1")).toBe(
    `#/spill/daily?day=2031-03-04&spill=${par}&spill-id&expedition=${won}&expedition-id&tag`,
  );
  await page.keyboard.press("Escape");
  await page.goto(link);
  await showToday(page);
  await expect(card(page, "Color Spill")).toContainText("computer");
  await expect(page.getByRole("dialog")).not.toContainText("friend");

  const friend = await browser.newPage({ ...phone, timezoneId: "Pacific/Honolulu" });
  await friend.clock.install({ time: "2031-03-04T06:00:00Z" }); // Still the 3rd there.
  await friend.goto(link);
  await expect(friend.getByTestId("to-beat")).toHaveText(`${par} friend’s score`);
  await showToday(friend);
  await expect(card(friend, "Dig")).toContainText(`Your friend’s score: ${won}`);
  await winSpill(friend);
  await expect(card(friend, "Color Spill")).toContainText(`Tied with your friend’s ${par}`);
  await card(friend, "Dig").press("Enter");
  await expect(new Explorer(friend).stat("Friend")).toHaveText(won);
});

test("it turns over at midnight, and a past day is late and mends no streak", async ({ page }) => {
  await openToday(page, "2031-03-04T22:50:00Z");
  await winSpill(page);
  await expect(page.locator(".header .badged")).toBeHidden();
  await page.clock.fastForward("11:00");
  await expect(streak(page)).toContainText(
    "1-day streak Finish a daily puzzle today to keep your streak",
  );
  await winSpill(page);
  await expect(streak(page)).toContainText("2-day streak");

  await button(page, "Calendar").tap();
  await expect(button(page, /^6 Mar/)).toBeDisabled();
  await button(page, "Previous month").tap();
  await button(page, /^28 Feb 2031/).tap();
  await card(page, "Color Spill").tap();
  await page.reload();
  await expect(page.getByText("Daily, 28 Feb (late)")).toBeVisible();
  const player = await new Player(page).ready();
  await player.press(await player.solution());
  await button(page, /my day|results/i).tap();
  await expect(card(page, "Color Spill")).toContainText(/computer.*late/);
  await expect(button(page, "28 Feb 2031: Finished late, 1 of 3 puzzles done")).toBeVisible();
  await expect(streak(page)).toContainText("2-day streak");

  await page.clock.setSystemTime("2031-02-01T12:00:00Z");
  await page.reload();
  await showToday(page);
  await expect(streak(page)).toContainText("2-day streak");
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Calendar").tap();
  await expectControlsFit(page, "dialog .day[aria-label]");
});

test("a friend who opens the link a day later sees every score, but none from another puzzle", async ({
  page,
}) => {
  await page.clock.install({ time: "2031-03-05T08:00:00Z" });
  await page.goto("#/spill/daily?day=2031-03-04&spill=24&spill-id=1&expedition=412&graph=7");
  await new Player(page).ready();
  await expect(page.getByText("To beat")).toBeHidden();
  await showToday(page);
  await button(page, /^Your friend’s scores from 4 Mar.*24 moves.*412 points.*Cost 7/).tap();
  await expect(card(page, "Color Spill")).toContainText("Your friend had a different puzzle");
  await expect(card(page, "Dig")).toContainText("Your friend’s score: 412");
});

test("a board that is under way at midnight outlasts a reload, and counts for its day", async ({
  page,
}) => {
  await openToday(page, "2031-03-04T22:50:00Z");
  await card(page, "Color Spill").tap();
  await expect(page).toHaveURL(/spill\/daily$/);
  const player = await new Player(page).ready();
  const moves = await player.solution();
  await player.press(moves.slice(0, 10));
  await waitForSaves(page);
  await page.clock.setSystemTime("2031-03-04T23:05:00Z");
  await page.reload();
  await expect(page.getByText("Daily, 4 Mar")).toBeVisible();
  await (await player.ready()).press(moves.slice(10));
  await showToday(page);
  await expect(button(page, /^4 Mar 2031: On time/)).toBeVisible();
});

test("Share outlasts midnight, and says so if sending fails", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await openToday(page, "2031-03-04T22:50:00Z");
  await winSpill(page);
  await button(page, "Share").press("Enter");
  await page.clock.fastForward("11:00");
  await button(page, "Send…").tap();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not send");
  await expect(page.getByRole("dialog")).toContainText("Gridbox, 4 Mar 2031");
  await page.keyboard.press("Escape");
  await showToday(page);
  await expect(streak(page)).toContainText("Finish a daily puzzle today");
});

test("a tab stays on the daily board when another tab plays the ladder", async ({
  page,
  context,
}) => {
  await page.goto("#/spill/daily");
  await (await new Player(page).ready()).press([0, 1]);
  const other = await context.newPage();
  await other.goto("#/spill/ladder");
  await (await new Player(other).ready()).press([0, 1]);
  const newest = () =>
    withSaves(other, "saves", (store) => store.getAll()).then((all) => all.at(-1));
  await expect.poll(newest).toContain('"mode":"ladder"');
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(newest).toContain('"mode":"daily"');
  await expect(page).toHaveURL(/spill\/daily$/);
  await expect(page.getByText(/^Daily, /)).toBeVisible();
});

test("coming back the next day leads to the new board", async ({ page }) => {
  await openToday(page, "2031-03-04T12:00:00Z");
  await winSpill(page);
  await expect(streak(page)).toContainText("1-day streak");
  await page.goto("about:blank");
  await page.clock.setSystemTime("2031-03-05T12:00:00Z");
  await page.goto("");
  await expect(page.getByText("Daily, 5 Mar")).toBeVisible();
});

test("the first release's streaks and results carry over", async ({ page }) => {
  await page.clock.install({ time: "2026-12-26T12:00:00Z" });
  await page.goto("");
  await importFile(page, readFileSync(fromRoot("tests/fixtures/saves/backup-v1.json"), "utf8"));
  await page.reload();
  await showToday(page);
  await expect(streak(page)).toContainText("1-day streak");
  await button(page, /^25 Dec 2026: On time/).tap();
  await expect(card(page, "Color Spill")).toContainText("23 moves");
});

test("a link to a day that cannot be played says why", async ({ page }) => {
  await page.clock.install({ time: "2031-03-04T12:00:00Z" });
  for (const [route, reason] of [
    ["spill/daily?day=2031-03-06", "has not come yet"],
    ["dig/prospector?daily&day=2031-02-30", "must be a date"],
    ["graph/campaign?daily&day=1969-12-31", "before 1970"],
  ]) {
    await page.goto(`#/${route}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
});

test("Today, Menu, Share and Progress have the same keys in every game", async ({ page }) => {
  for (const [route, game] of [
    ["spill", "Color Spill"],
    ["dig/expedition", "Dig"],
    ["graph/campaign", "GraphGame"],
  ]) {
    await page.goto(`#/${route}`);
    await page.locator("main:not(.message-page)").waitFor();
    await expect(button(page, "Menu")).toBeVisible();
    if (route === "spill") await new Player(page).ready();
    for (const [key, name] of Object.entries({
      t: "Today",
      g: game,
      s: "Share",
    })) {
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    }
    await page.keyboard.press("b");
    await expect(page.getByRole("region", { name: "Streak" })).toBeAttached();
    await page.keyboard.press("b");
    await expect(page).toHaveURL(new RegExp(`#/${route}$`));
  }
});
