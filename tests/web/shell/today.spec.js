import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { Digger } from "../dig/digger.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Player } from "../spill/player.js";
import { importFile } from "../storage.js";

test.use({ ...phone, timezoneId: "Europe/Berlin", contextOptions: { reducedMotion: "reduce" } });

const card = (page, game) => page.getByRole("dialog").getByRole("link", { name: game });
const streak = (page) => page.getByRole("dialog").getByRole("status");

async function winSpill(page) {
  await card(page, "Color Spill").tap();
  await expect(page).toHaveURL(/spill\/daily/);
  const player = await new Player(page).ready();
  const moves = await player.solution();
  await player.press(moves);
  await button(page, "See my day").tap();
  return moves.length;
}

async function openToday(page, time) {
  await page.clock.install({ time });
  await page.goto("");
  await button(page, "Today").tap();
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
  const digger = new Digger(page);
  await button(page, "Hint").tap();
  await expect(digger.prompt).toContainText("starred");
  await digger.burst(63);
  await button(page, "Today").tap();
  await expect(card(page, "Dig")).toContainText("under way");
  await card(page, "Dig").tap();
  await digger.digOut();
  await expect(digger.prompt).toContainText("The analyst won");
  const [won, analyst] = [await digger.figure("Pebble won"), await digger.figure("Analyst")];
  await button(page, "See my day").tap();
  await expect(card(page, "GraphGame")).toContainText("Play");
  await expectAccessible(page);

  await button(page, "Share").press("Enter");
  const [message, link] = (await page.getByRole("textbox").inputValue()).split(/ (?=http)/);
  expect(message).toBe(
    `Gridbox, 4 Mar 2031 🎯 Color Spill: ${par} moves, level with the solver ✅ Dig: ${won} pebble, against the analyst’s ${analyst} (1 hint)`,
  );
  expect(new URL(link).hash).toBe(`#/spill/daily?day=2031-03-04&spill=${par}&dig=${won}`);

  const friend = await browser.newPage({ ...phone, timezoneId: "Pacific/Honolulu" });
  await friend.clock.install({ time: "2031-03-04T06:00:00Z" }); // Still the 3rd there.
  await friend.goto(link);
  await expect(friend.getByText(`Daily, 4 Mar · To beat: ${par} moves`)).toBeVisible();
  await button(friend, "Today").tap();
  await expect(card(friend, "Dig")).toContainText(`to beat: ${won}`);
  await winSpill(friend);
  await expect(card(friend, "Color Spill")).toContainText(`level with your friend’s ${par}`);
});

test("it turns over at midnight, and a past day is late and mends no streak", async ({ page }) => {
  await openToday(page, "2031-03-04T22:50:00Z");
  await winSpill(page);
  await expect(page.locator(".header .badged")).toBeHidden();
  await page.clock.fastForward("11:00");
  await expect(streak(page)).toContainText("1-day streak Finish any one today to keep it");
  await winSpill(page);
  await expect(streak(page)).toContainText("2-day streak");

  await button(page, "Calendar").tap();
  await expect(button(page, /^6 Mar/)).toBeDisabled();
  await button(page, "Month before").tap();
  await button(page, /^28 Feb 2031/).tap();
  await card(page, "Color Spill").tap();
  await page.reload();
  await expect(page.getByText("Late, 28 Feb")).toBeVisible();
  const player = await new Player(page).ready();
  await player.press(await player.solution());
  await button(page, "See my day").tap();
  await expect(card(page, "Color Spill")).toContainText(/solver.*late/);
  await expect(button(page, "28 Feb 2031: Late, 1 of 3 done")).toBeVisible();
  await expect(streak(page)).toContainText("2-day streak");

  await page.clock.setSystemTime("2031-02-01T12:00:00Z");
  await page.reload();
  await button(page, "Today").tap();
  await expect(streak(page)).toContainText("2-day streak");
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Calendar").tap();
  await expectControlsFit(page, "dialog .day[aria-label]");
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
  await button(page, "Today").tap();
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

test("Today, Modes, Records and Share have the same keys in every game", async ({ page }) => {
  for (const route of ["spill", "dig/expedition", "graph/campaign"]) {
    await page.goto(`#/${route}`);
    await page.locator("main:not(.message-page)").waitFor();
    await expect(page.locator(".header .icon-button").nth(-2)).toHaveText("Modes");
    if (route === "spill") await new Player(page).ready();
    for (const [key, name] of Object.entries({
      t: "Today",
      g: "Modes",
      b: "Records",
      s: "Share",
    })) {
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    }
  }
});
