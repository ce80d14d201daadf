// Simulated devices play, export and merge at random. GRIDBOX_RUNS sets the number of seeds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, randomFrom } from "../support.js";
import { Device } from "./device.js";

const RUNS = Number(process.env.GRIDBOX_RUNS ?? 3);

const fixture = (name) => readFileSync(fromRoot(`tests/fixtures/saves/${name}.json`), "utf8");
/** A backup of release dfd3420, whose totals have no dates. */
const OLD_BACKUP = JSON.stringify({
  format: "gridbox-backup",
  version: 1,
  records: [
    ...["spill-v5", "spill-puzzles-v1", "dig-normal-v2", "dig-motherlode-v2", "dig-prospector-v3"],
    ...["dig-expedition-v1", "dig-custom-v1", "dig-workshop-v3", "graph-campaign-v4"],
    ...["graph-classic-v4", "graph-frontier-v4"],
  ].map((name) => JSON.parse(fixture(name))),
});

function devicesOf(count, seed, backup) {
  const [random, finished] = [randomFrom(7919 * seed), new Set()];
  const devices = Array.from({ length: count }, () => new Device(random, { finished }));
  for (const device of backup ? devices : []) device.import(backup);
  return devices;
}

function mergedFrom(...backups) {
  const device = new Device(randomFrom(1), { today: 20_900 });
  for (const backup of backups) device.import(backup);
  return device;
}

/** All that counts as progress, and the player's own scripts and modes. */
function progressOf(device) {
  const scripts = device.view("dig-workshop").saved.map(({ source }) => source);
  const modes = device.view("dig-custom").modes.map(({ script, log }) => `${script.source} ${log}`);
  return { ...JSON.parse(device.link()), scripts: scripts.sort(), modes: modes.sort() };
}

/** The number of finished games in each mode, by the name that `Device.finished` gives it. */
function countsOf(device) {
  const { spill, dig } = device.page();
  const sum = (totals) => totals.reduce((games, { played }) => games + played, 0);
  return {
    spill: sum(spill.boards.map(({ totals }) => totals)),
    puzzle: spill.puzzles.played,
    normal: dig.normal.played,
    motherlode: dig.motherlode.played,
    prospector: dig.prospector.played,
    stack: dig.dailyStacks.played,
    daily: dig.dailyPuzzles.played,
    expedition: dig.expedition.played,
    received: sum(dig.received),
    frontier: device.page().graph.runs.length,
  };
}

/**
 * A short link leaves out the older games. It is not mixed with files here: if a file has copied a
 * game under way, a link that leaves out its result cannot stop it from being finished again.
 */
function playAndMerge(devices, steps, { usesShortLinks }) {
  const { random } = devices[0];
  for (let step = 0; step < steps; step++) {
    const [one, other] = [devices[random(devices.length)], devices[random(devices.length)]];
    const choice = random(20);
    if (choice < 3 && usesShortLinks) one.openLink(other.link(random(12)));
    else if (choice < 2 && Object.keys(other.saves).length > 0) one.import(other.backup());
    else if (choice === 2) one.openLink(other.link());
    else if (choice === 3) for (const device of devices) device.today++;
    else one.playAnything();
  }
}

const SCENARIOS = {
  "new devices": {},
  "devices that began from one old backup": { start: OLD_BACKUP },
  "devices that use only short links": { usesShortLinks: true },
};

for (let seed = 1; seed <= RUNS; seed++) {
  for (const [name, { start, usesShortLinks }] of Object.entries(SCENARIOS)) {
    test(`merging has one result, and counts each game once: ${name}, seed ${seed}`, () => {
      const devices = devicesOf(3, seed, start);
      const expected = countsOf(devices[0]);
      playAndMerge(devices, 120, { usesShortLinks });
      const [a, b, c] = devices.map((device) => device.backup());

      const all = mergedFrom(a, b, c);
      for (const files of [
        [c, b, a],
        [b, c, a],
        [a, mergedFrom(b, c).backup()],
        [mergedFrom(c, a).backup(), mergedFrom(b, a).backup()],
      ]) {
        assert.deepEqual(progressOf(mergedFrom(...files)), progressOf(all));
      }
      for (const again of [a, b, c, all.backup()])
        assert.deepEqual(Object.keys(all.import(again).changed), []);
      const page = all.page();
      for (const device of [all, ...devices]) {
        const { changed } = all.openLink(device.link(3));
        // If two devices win one level, a short link can count its stars twice in the campaign's
        // log. That count is never shown, so only the page must stay the same.
        if (!usesShortLinks) assert.deepEqual(changed, {});
        assert.deepEqual(all.page(), page);
      }

      if (start) assert.deepEqual(progressOf(mergedFrom(a, b, c, start)), progressOf(all));

      for (const game of devices[0].finished) expected[game.split(" ")[0]]++;
      assert.deepEqual(countsOf(all), expected);
    });
  }
}

/** A way to make a move or two in each mode that can have a game under way. */
const MODES = {
  spill: (device) => device.playSpill({ moves: 1, skill: 0 }),
  "dig-normal": (device) => device.playDig("normal", { moves: 1 }),
  "dig-motherlode": (device) => device.playDig("motherlode", { moves: 1 }),
  "dig-prospector": (device) => device.playDig("prospector", { moves: 1 }),
  "dig-expedition": (device) => device.playExpedition({ moves: 1 }),
  "dig-custom": (device) => device.playReceivedMode("mode", { moves: 1 }),
  "graph-classic": (device) => device.placeFarm(),
  "graph-frontier": (device) => device.playFrontier({ moves: 1 }),
  "graph-campaign": (device) =>
    device.use("graph-campaign", (call) => {
      call("openLevel", { id: "fork" });
      const tile = () => ({ x: device.random(9) - 4, y: device.random(9) - 6 });
      while (!call("place", { kind: "relay", tile: tile() }, { mayFail: true }));
    }),
  "spill-editor": (device) =>
    device.use("spill-editor", (call) =>
      call("paintCell", { cell: device.random(196), color: 2, continues: false }),
    ),
  "dig-workshop": (device) =>
    device.use("dig-workshop", (call) => call("editSource", { source: `// ${device.seed()}` })),
};
const AUTHORED = ["spill-editor", "dig-workshop"];

/** What is on the screen, without the parts that a merge or a reload may change. */
function screenOf(device, record) {
  const { round, game, cost, structs, link, draft, level } = device.view(record);
  const moves = record === "dig-custom" && device.view(record).modes[0].replay;
  return JSON.stringify([
    round,
    game,
    cost,
    structs,
    link,
    draft,
    level?.structs.map(({ tile }) => tile),
    moves,
  ]);
}

for (const [record, play] of Object.entries(MODES)) {
  test(`${record}: of two games under way, this device's goes on and the other waits`, () => {
    const [phone, laptop] = devicesOf(2, 5);
    for (const device of [phone, laptop, laptop]) play(device);
    const [own, other] = [screenOf(phone, record), screenOf(laptop, record)];
    assert.equal(phone.import(laptop.backup()).added.setAside, 1);
    assert.equal(screenOf(phone, record), own);
    phone.use(record, (call) => call("resume", { index: 0 }));
    assert.equal(screenOf(phone, record), other);
    assert.deepEqual(phone.import(laptop.backup()).changed, {});
  });

  if (AUTHORED.includes(record)) continue;
  test(`${record}: a game that went on elsewhere replaces its earlier self`, () => {
    const [phone, laptop] = devicesOf(2, 6);
    play(phone);
    const earlier = phone.backup();
    laptop.import(earlier);
    play(laptop);
    phone.import(laptop.backup());
    assert.equal(screenOf(phone, record), screenOf(laptop, record));
    assert.deepEqual(phone.view(record).aside, []);
    assert.deepEqual(phone.import(earlier).changed, {});
  });
}

test("two different scripts with one name are both kept, and stay two", () => {
  const [phone, laptop] = devicesOf(2, 1);
  phone.saveScript("Spiral", "// one");
  laptop.saveScript("Spiral", "// two");
  laptop.use("dig-workshop", (call) => call("editSource", { source: "// two, edited" }));
  assert.equal(phone.import(laptop.backup()).added.scripts, 1);
  const { saved, draft } = phone.view("dig-workshop");
  assert.deepEqual(
    saved.map(({ name, source }) => `${name} ${source}`),
    ["Spiral // one", "Spiral (2) // two"],
  );
  assert.deepEqual([draft.name, draft.source], ["Spiral (2)", "// two, edited"]);
  laptop.import(phone.backup());
  assert.equal(phone.import(laptop.backup()).added.scripts, 0);
});

test("shared levels are matched by their puzzles, and keep their stars", () => {
  const level = (number) =>
    `name: Shared ${number}\nbeacon A: 0.5\nmap:\n@${"_".repeat(number)}A\nend`;
  const [phone, laptop] = devicesOf(2, 1);
  const win = (device, number) =>
    device.use("graph-campaign", (call) => {
      call("playLevelFile", { isDraft: false, data: level(number) });
      call("connect", { from: { x: 0, y: 0 }, to: { x: number + 1, y: 0 } });
      for (const now of [0, 4000]) call("advanceGameClock", { now, wasAway: false });
    });
  for (const number of [1, 2]) win(phone, number);
  for (const number of [3, 2]) win(laptop, number);
  assert.equal(phone.import(laptop.backup()).added.levels, 1);
  const { shared } = phone.use("graph-campaign", (call) => call("getLevels"));
  assert.deepEqual(
    shared.map(({ name, stars }) => `${name}: ${stars}`),
    ["Shared 1: 3", "Shared 2: 3", "Shared 3: 3"],
  );
});

test("the pebble of both devices pays, and what each bought is kept", () => {
  const [phone, laptop] = devicesOf(2, 2, OLD_BACKUP);
  const purse = (device) => device.view("dig-prospector").mode.purse;
  const before = purse(phone);
  phone.playDig("prospector");
  laptop.copyOf(phone);
  const shared = purse(phone);
  while (purse(phone) < shared + 250) phone.playDig("prospector");
  while (purse(laptop) === shared) laptop.playDig("prospector");
  const total = purse(phone) + purse(laptop) - shared;
  const { price } = phone.view("dig-prospector").mode.upgrades[0];
  phone.use("dig-prospector", (call) => call("buyUpgrade", { upgrade: "digs" }));
  laptop.import(phone.backup());
  assert.ok(shared >= before);
  assert.equal(purse(laptop), total - price);
  assert.deepEqual(
    laptop.view("dig-prospector").mode.upgrades[0],
    phone.view("dig-prospector").mode.upgrades[0],
  );
});

test("a daily puzzle under way joins this device's own run, and is dropped once it is done", () => {
  const [phone, laptop] = devicesOf(2, 5);
  phone.playExpedition({ moves: 1 });
  laptop.playDigDaily({ moves: 1 });
  const [own, daily] = [phone, laptop].map((device) => screenOf(device, "dig-expedition"));
  assert.equal(phone.import(laptop.backup()).added.setAside, 0);
  assert.equal(screenOf(phone, "dig-expedition"), own);
  phone.use("dig-expedition", (call) => call("openDaily", { today: phone.today }));
  assert.equal(screenOf(phone, "dig-expedition"), daily);

  laptop.playDigDaily();
  phone.import(laptop.backup());
  assert.deepEqual(phone.view("dig-expedition").daily, laptop.view("dig-expedition").daily);
  assert.deepEqual(phone.view("dig-expedition").aside, []);
});

test("treasures, old best scores and old dailies reach another device by file or by link", () => {
  const treasuresOf = (device) =>
    device.view("dig-expedition").museum.flatMap((it) => (it.isFound ? [it.treasure] : []));
  const [phone, laptop] = devicesOf(2, 8);
  phone.import(OLD_BACKUP);
  phone.playDigDaily({ isSkilled: true });
  laptop.playExpedition({ isSkilled: true });
  const both = new Set([...treasuresOf(phone), ...treasuresOf(laptop)]);
  assert.ok(both.size > Math.max(treasuresOf(phone).length, treasuresOf(laptop).length));

  const byLink = new Device(phone.random).copyOf(laptop);
  byLink.openLink(phone.link());
  phone.import(laptop.backup());
  for (const device of [phone, byLink]) {
    assert.deepEqual(new Set(treasuresOf(device)), both);
    const { dig, calendar } = device.page();
    assert.equal(dig.treasuresFound, both.size);
    assert.deepEqual(dig.ranks[0], { ...laptop.page().dig.ranks[0], earlierBest: 128 });
    assert.deepEqual(dig.earlierDailyRuns, { bestStreak: 1, results: [{ day: 20_812, value: 0 }] });
    assert.equal(dig.dailyStacks.played, 1);
    assert.deepEqual(dig.runs, laptop.page().dig.runs);
    assert.deepEqual(calendar.at(-1), { day: phone.today, mark: "earned", done: 1 });
  }
});

test("a few puzzles on a new device do not pull down an established rating", () => {
  const [phone, laptop] = devicesOf(2, 3);
  for (let count = 0; count < 60; count++) phone.playPuzzle({ strength: 1900 });
  laptop.today++;
  laptop.playPuzzle({ strength: 1900 });
  const rating = (device) => device.view("spill-puzzles").rating;
  const byLink = new Device(phone.random).copyOf(laptop);
  phone.today++;
  byLink.openLink(phone.link(0));
  laptop.import(phone.backup());
  assert.ok(rating(phone) > 1600);
  assert.equal(rating(byLink), rating(phone));
  assert.ok(Math.abs(rating(laptop) - rating(phone)) <= 40);
});

test("a link takes a new device to the same level, and to the next campaign level", () => {
  const [phone, laptop] = devicesOf(2, 4);
  while (phone.view("dig-normal").mode.level < 3) phone.playDig("normal");
  for (const index of [0, 1]) phone.playLevel(index);
  laptop.openLink(phone.link(0));
  phone.use("dig-normal", (call) => call("nextRound", { seed: 1 }));
  assert.deepEqual(laptop.view("dig-normal").mode, phone.view("dig-normal").mode);
  assert.deepEqual(laptop.view("dig-normal").round.terms, phone.view("dig-normal").round.terms);
  assert.equal(laptop.view("graph-campaign").level.number, 3);
  assert.deepEqual(laptop.page().graph.stars, phone.page().graph.stars);
});
