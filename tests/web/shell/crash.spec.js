import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { randomFrom } from "../../support.js";
import { launchOptions } from "../chromium.js";
import { seedPage } from "../seed.js";
import { button, expect, test } from "../site.js";
import { Duellist } from "../spill/duellist.js";
import { mode, routeTo } from "../workshop/author.js";

const OLDEST_MS = 5000;

/** Starts a browser whose processes form a group, so that one signal ends them all at once. */
async function launch(profile) {
  const flags = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
  ];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const child = spawn(
    launchOptions.executablePath,
    [...launchOptions.args, ...flags, "about:blank"],
    {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const address = await new Promise((resolve) => {
    let said = "";
    child.stderr.on("data", (chunk) => {
      said += chunk;
      const found = /ws:\/\/\S+\n/.exec(said);
      if (found) resolve(found[0].trim());
    });
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  await context.addInitScript(seedPage, 1);
  const kill = async () => {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  };
  return { page: await context.newPage(), kill };
}

const digsSpent = async (page) => -Number(await page.locator(".stat dd").first().textContent());
const digAny = (page) => page.locator(".tile.standing").first().dispatchEvent("click");

/** It differs from the solver's last round, so that an older board cannot pass for the save. */
const stepsIn = (round) => 25 + (round % 5);

/** Each game has a count that only rises with play, a way to play it, and perhaps a way to begin. */
const games = [
  {
    route: (round) => `#/spill?size=20x20&colors=6&seed=${round}&level=zen&start=top-left`,
    count: async (page) => Number.parseInt(await page.getByTestId("counter").textContent(), 10),
    play: (page, turn) => page.keyboard.press(turn % 2 === 0 ? "1" : "2"),
  },
  {
    route: () => "#/graph/classic",
    // A world has no record until it is played in.
    play: (page, turn) => turn === 1 && page.keyboard.press("q"),
    // The stored tick, since the one on screen catches up with the clock as soon as it loads.
    count: async (page) =>
      Number(await page.getByRole("region", { name: "Income" }).getAttribute("data-tick")),
  },
  {
    route: (round) => routeTo(mode(`w: 16, h: 16, hp: 4, digs: 999, rules: "Round ${round}",`)),
    count: digsSpent,
    play: digAny,
  },
  {
    route: (round) => `#/dig/expedition?seed=${round}`,
    count: digsSpent,
    play: (page, turn) => turn % 30 === 1 && digAny(page),
  },
  {
    route: (round) =>
      `#/dig/expedition?daily&day=${new Date(Date.UTC(2025, 0, round)).toISOString().slice(0, 10)}`,
    count: digsSpent,
    play: (page, turn) => turn % 30 === 1 && digAny(page),
  },
  {
    route: (round) => `#/graph/frontier?seed=${round}&calm=1`,
    count: async (page) => {
      const wait = await page.getByRole("img", { name: /^Bonus in/ }).textContent();
      const [minutes, seconds] = wait.match(/\d+/g).map(Number);
      return -60 * minutes - seconds;
    },
    play: (page, turn) => turn === 1 && page.keyboard.press("p"),
  },
  {
    route: () => "#/spill/puzzles",
    count: async (page) => -Number.parseInt(await page.getByTestId("rating").textContent(), 10),
    // Each hint lowers the rating.
    play: async (page, turn) => {
      if (turn % 20 !== 1) return;
      await button(page, "Skip").click();
      await expect(page.locator(".coach")).toContainText("Flood the board in");
      await button(page, "Hint").click();
      await button(page, "Show the hint").click();
    },
  },
  {
    route: () => "#/spill/duel",
    begin: (page) => Duellist.start(page, "A friend on this device", "Large"),
    count: async (page) => {
      await page.locator(".seat.near .duel-score").waitFor();
      const areas = await page.locator(".seat.near .duellist strong").allTextContents();
      return Number(areas[0]) + Number(areas[1]);
    },
    play: (page, turn) => turn % 12 === 1 && new Duellist(page).pick(),
  },
  {
    route: () => "#/spill/solve",
    begin: async (page, round) => {
      await button(page, /^(New|Choose a screenshot)$/).waitFor();
      await page.keyboard.press("i");
      const stripes = Array.from({ length: stepsIn(round) + 1 }, (_, i) => (i % 2 ? "🟥" : "🟦"));
      await page.getByRole("textbox").fill(stripes.join(""));
      await button(page, "Solve it").click();
    },
    count: async (page, round) => {
      const step = button(page, new RegExp(`^Step \\d+ of ${stepsIn(round)} `));
      return Number(/\d+/.exec(await step.textContent())[0]);
    },
    play: (page, turn) => turn % 12 === 1 && page.keyboard.press("ArrowRight"),
  },
];

/** By default, once in each of those modes. */
const KILLS = Number(process.env.GRIDBOX_KILLS ?? games.length);

test(`the browser is killed in mid-play ${KILLS} times, and each save loads, at most 5 s old`, async ({
  site,
}) => {
  test.setTimeout(30_000 * (KILLS + 1));
  const profile = mkdtempSync(join(tmpdir(), "gridbox-profile-"));
  const random = randomFrom(7);
  let last;
  let oldest = 0;
  for (let round = 0; round <= KILLS; round++) {
    const { page, kill } = await launch(profile);
    try {
      if (last) oldest = Math.max(oldest, await ageOfSave(page, last));
      if (round === KILLS) break;
      const game = games[round % games.length];
      const address = site + game.route(round);
      await page.goto(address);
      await game.begin?.(page, round);
      await game.count(page, round);
      const seen = [];
      // Longer than a save may be old, so that a game that never saves would fail.
      const until = Date.now() + OLDEST_MS + 2000 + random(4000);
      do {
        seen.push({ count: await game.count(page, round), at: Date.now() });
        await game.play(page, seen.length);
        await page.waitForTimeout(50);
      } while (Date.now() < until);
      expect(seen.at(-1).count).toBeGreaterThan(seen[0].count);
      last = { game, round, address, seen, killedAt: Date.now() };
    } finally {
      await kill();
    }
  }
  console.log(`After ${KILLS} kills, the oldest save had missed ${oldest} ms of play`);
  expect(oldest).toBeLessThanOrEqual(OLDEST_MS);
  rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
});

/** How long before the kill the game first showed something that the save lacks. */
async function ageOfSave(page, { game, round, address, seen, killedAt }) {
  // With the clock at zero, no time away is added to what was saved.
  const frozen = await page.context().newPage();
  await frozen.addInitScript("Date.now = () => 0");
  await frozen.addInitScript("IDBObjectStore.prototype.add = IDBObjectStore.prototype.count");
  await frozen.goto(address);
  const count = await game.count(frozen, round);
  await expect(frozen.getByRole("alert")).not.toContainText("damaged");
  await frozen.close();
  expect(count).toBeGreaterThanOrEqual(seen[0].count);
  const missed = seen.find((moment) => moment.count > count);
  return missed ? killedAt - missed.at : 0;
}
