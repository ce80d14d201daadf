// Plays seeded games of every Dig mode, and lists each move with its events and the view after it.
// A driver hides the core's requests, so that any build can be compared with the pinned traces.
import { createHash } from "node:crypto";
import { randomFrom } from "../support.js";

const TOOLS =
  "scanner core charge rod ladder auger echo lantern canary helmet trowel charm broom".split(" ");
const ACTS = ["drop", "drop", "scan", "core", "charge", "dowse", "climb"];
const TILE_FACTS = `digs pebble clue pebbleBelow holdsPebble flagged isBoulder isInZone isTrap
  isSpent sign label special`.split(/\s+/);

const pickFrom = (random, list) => list[random(list.length)];
const pickTools = (random, tools, count) => [
  ...new Set(Array.from({ length: count }, () => pickFrom(random, tools))),
];

function describeView(round) {
  const { layer, digsLeft, score, canDrop, canLeave, spared, dropForfeits, terms } = round;
  const tile = (view) => [view.digs > 0 && view.damage, ...TILE_FACTS.map((fact) => view[fact])];
  return [
    [layer, digsLeft, score, canDrop, canLeave, spared, dropForfeits, terms.dropCost],
    round.tools.filter(({ canUse }) => canUse).map(({ tool }) => tool),
    round.layers.map(({ tiles }) => tiles?.map(tile)),
  ];
}

/** The order of one move's events is left out, because the page does not depend on it. */
const describeEvents = (events) =>
  events
    ?.map(({ kind, tile, pebble, digs, tool }) =>
      tool === "auger" ? "auger" : [kind, tile, pebble, digs, tool].join(),
    )
    .filter((event, i, all) => event !== "auger" || all.indexOf(event) === i)
    .sort() ?? "refused";

/** Mostly digs. It also tries drops, tools and flags, whether or not they are allowed. */
function randomMove(random, { terms, layers, layer }) {
  const tile = random(terms.width * terms.height);
  const holes = layers[layer].tiles.flatMap(({ digs }, i) => (digs === 0 ? [i] : []));
  const kind = random(40);
  if (kind === 0) return { act: "leave", tile: 0 };
  if (kind < 3) return { act: "flag", tile };
  if (kind > 12) return { act: "dig", tile };
  const act = pickFrom(random, ACTS);
  if (act === "drop" && holes.length > 0) return { act, tile: pickFrom(random, holes) };
  return { act, tile: act === "climb" ? 0 : tile };
}

/** Plays a round to its end. `hintShare` of every 10 moves follow the analyst's hint. */
function playRound(game, random, hintShare, describeMore) {
  const trace = [describeView(game.view())];
  while (!game.view().ending && trace.length < 4000) {
    const hint = random(10) < hintShare ? game.hint() : undefined;
    const move = hint?.move ?? randomMove(random, game.view());
    const events = move.act === "flag" ? game.flag(move.tile) : game.play(move);
    trace.push(hint, move, describeEvents(events));
    if (events) trace.push(describeView(game.view()), describeMore(game.view()));
  }
  return trace;
}

const totalsOf = ({ layers }) =>
  layers.map(({ left, won }) => [left?.pebble, left?.lootTiles, won]);

function basicTrace(driver, mode, seed) {
  const random = randomFrom(seed);
  const careers = {
    normal: { level: 1 + random(29) },
    motherlode: { streak: random(8), bestStreak: 8 },
    prospector: { grades: { digs: random(5), pick: random(3), scanner: random(5) } },
  };
  const game = driver.basic(mode, seed);
  const describeMore = (round) => [round.ending, totalsOf(round)];
  const first = playRound(game, random, 0, describeMore);
  game.editSave(({ career }) => Object.assign(career, careers[mode]));
  game.nextRound(seed);
  const hintShare = { normal: 0, motherlode: 3, prospector: 1 }[mode];
  return [first, playRound(game, random, hintShare, describeMore)];
}

/** Follows the hints through up to two sites, and then plays one with three random tools. */
function expeditionTrace(driver, seed) {
  const random = randomFrom(seed);
  const game = driver.expedition(seed);
  const trace = [];
  for (let site = 0; site < seed % 3; site++) {
    trace.push(playRound(game, random, 10, totalsOf));
    if (!game.nextSite(pickFrom(random, ["wide", "deep", "deep"]))) return trace;
  }
  const outfit = { belt: pickTools(random, TOOLS, 3), digs: random(15) };
  game.editSave(({ run }) => Object.assign(run.site, { outfit }));
  return [...trace, playRound(game, random, random(8), totalsOf), game.review()];
}

/** Stands in for a script: it calls a few random functions of `game` in each hook. */
function randomScript(random, trace) {
  const cells = {};
  return ({ hook, name, cell, delta, width, height, depth }, apply) => {
    const update = (changes) => {
      for (const each of changes.cells) cells[each.i] = each;
      // The pinned traces are from before scripts had a multiplier.
      return { ...changes.game, multiplier: undefined };
    };
    const counters = update(delta);
    const { amount = 0, hp = 1, tile = null } = cells[cell] ?? {};
    trace.push([hook, name, cell, counters, amount, hp, tile]);
    if (hook === "clue") return String(random(4));
    for (let count = random(3); count > 0; count--) {
      const target = random(width * height * depth);
      const effects = [
        ["addScore", { amount: random(9) - 3 }],
        ["addDigs", { amount: random(3) - 1 }],
        ["open", { cell: target }],
        ["setAmount", { cell: target, amount: random(4) }],
        ["setTile", { cell: target, name: random(2) ? "mine" : null }],
        random(12) ? ["say", { text: `${target}` }] : ["end", { isWon: random(2) > 0, text: "" }],
      ];
      const changes = apply(...pickFrom(random, effects));
      trace.push(changes && update(changes));
    }
    return null;
  };
}

function scriptedTrace(driver, seed, tools, fixedParts) {
  const random = randomFrom(seed);
  const hasHooks = seed % 2 === 0;
  const hook = () => (hasHooks && random(3) > 0 ? "[function]" : null);
  const mode = {
    ...{ w: 3 + random(5), h: 3 + random(5), d: 1 + random(4), hp: [1, 1 + random(3)] },
    ...{ digs: random(8) ? 10 + random(30) : "Infinity", dropCost: random(4), goal: random(70) },
    hide: pickFrom(random, ["normal1", "veins", "random-amount", "motherlode", "rooks"]),
    clue: pickFrom(random, ["none", "neighbours", "distance", hook() ?? "neighbours"]),
    hazard: pickFrom(random, [null, "gas", "water", "caveIn"]),
    tools: pickTools(random, tools, 4),
    tiles: { mine: { count: random(4), visible: random(2) > 0, onDig: hook() } },
    ...{ onStart: hook(), onDig: hook(), onDrop: hook(), onEnd: hook() },
    ...fixedParts,
  };
  const calls = [];
  const game = driver.scripted(mode, seed, randomScript(random, calls));
  const describeMore = ({ ending, isWon }) => [ending, isWon, game.message()];
  return [playRound(game, random, 0, describeMore), calls];
}

const without = (...names) => TOOLS.filter((tool) => !names.includes(tool));
const NO_HOOKS = { onStart: null, onDig: null, onDrop: null, onEnd: null, tiles: {} };

/** The number of games in each group, and the function that plays one of them. */
export const groups = {
  normal: [12, (driver, seed) => basicTrace(driver, "normal", seed)],
  motherlode: [20, (driver, seed) => basicTrace(driver, "motherlode", seed)],
  prospector: [8, (driver, seed) => basicTrace(driver, "prospector", seed)],
  expedition: [60, expeditionTrace],
  scripted: [60, (driver, seed) => scriptedTrace(driver, seed, without("trowel", "lantern"))],
  // `scripted_round_test.cpp` covers these two tools after a drop, and after other tools.
  trowel: [10, (driver, seed) => scriptedTrace(driver, seed, ["trowel", "charge"], { d: 1 })],
  lantern: [10, (driver, seed) => scriptedTrace(driver, seed, ["lantern", "rod"], NO_HOOKS)],
};

/** A hint's reason is left out, so that it can be reworded. */
const withoutReason = (key, value) => (key === "reason" ? undefined : value);

export const hashOf = (trace) =>
  createHash("sha256").update(JSON.stringify(trace, withoutReason)).digest("base64url").slice(0, 8);
