// Simulates years of daily play. The daily results are made up, in the form that release dfd3420
// saved them, because solving years of levels would take too long. All other games are really played.
import { readFileSync } from "node:fs";
import { fromRoot, randomFrom } from "../support.js";
import { Device } from "./device.js";
import { levelIdOf, solutionFiles } from "./level-script.js";

const fixture = (name) =>
  JSON.parse(readFileSync(fromRoot(`tests/fixtures/saves/${name}.json`), "utf8"));

/** The player misses about one puzzle in eight, and takes hints or is late in one in ten. */
function madeUpDays(random, first, last, scoreAndExpert) {
  const days = [];
  for (let day = first; day <= last; day++) {
    if (random(8) === 0) continue;
    const [score, expert] = scoreAndExpert();
    const help = {
      hints: random(10) === 0 ? 1 + random(3) : 0,
      undos: random(4) === 0 ? random(6) : 0,
      retries: 0,
    };
    days.push({
      day,
      stage: "final",
      score,
      expert,
      isLate: random(10) === 0,
      wasCoached: false,
      ...help,
    });
  }
  return days;
}

/** Returns a backup of release dfd3420 with a result in every kind of daily puzzle and run. */
export function oldBackupOfDays(random, first, last) {
  const days = (scores) => madeUpDays(random, first, last, scores);
  const near = (least, range, over) => {
    const expert = least + random(range);
    return [expert + random(over), expert];
  };
  const records = [
    "spill-v5",
    "dig-prospector-v3",
    "graph-campaign-v4",
    "dig-expedition-v1",
    "graph-frontier-v4",
  ].map(fixture);
  const [spill, prospector, campaign, expedition, frontier] = records.map(({ data }) => data);
  spill.progress.daily.days = days(() => near(20, 5, 5));
  spill.progress.ladder.medals = Array.from({ length: 30 }, () => 1 + random(2)).join("");
  prospector.career.daily.days = days(() => [100 + random(500), 380 + random(250)]);
  campaign.daily = {
    streak: 0,
    bestStreak: 0,
    ...campaign.daily,
    days: days(() => near(6, 14, 5)),
  };
  campaign.bests = solutionFiles
    .slice(0, -3)
    .map((file) => ({ id: levelIdOf(file), stars: 1 + random(3), cost: 2 + random(40) }));
  expedition.daily = { dealt: first, finished: first, streak: 12, bestStreak: 30 };
  frontier.records.daily = { streak: 0, bestStreak: 0, days: days(() => [random(6000), null]) };
  return JSON.stringify({ format: "gridbox-backup", version: 1, records });
}

const BOARDS = [10, 15, 15, 15, 15, 20].map((side) => ({
  width: side,
  height: side,
  colors: 6,
  level: "normal",
  start: "top-left",
}));

/**
 * Returns a device that has played each of the `days` up to `today`. On the last `playedDays` it also
 * plays four other games a day, and gets better at Color Spill.
 */
export function deviceWithHistory({ days, playedDays, today, boards = BOARDS, seed = 1 }) {
  const random = randomFrom(seed);
  const device = new Device(random, { today });
  device.import(oldBackupOfDays(random, today - days + 1, today));
  for (let day = 1; day <= playedDays; day++) {
    device.today = today - playedDays + day;
    device.playSpill({
      options: boards[random(boards.length)],
      skill: 30 + (60 * day) / playedDays,
    });
    device.playPuzzle({ strength: 1100 + (400 * day) / playedDays });
    device.playDig(["normal", "motherlode", "prospector"][day % 3]);
    if (day % 2 === 0) device.playExpedition();
    else device.playFrontier();
  }
  return device;
}
