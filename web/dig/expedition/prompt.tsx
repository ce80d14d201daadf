import type { Act, Danger, SiteEvent, SiteView } from "@core/expedition";
import type { JSX } from "preact";
import { countOf, sentence } from "../../shell/words";
import { HintPrompt } from "../coach/hint";
import { PromptBox } from "../panels/prompt-box";
import { dangers, titleOf } from "./names";
import type { Moment, Store, Topic } from "./store";

/** A headline, and a line under it. */
type Words = [string, string];

/** Says what has just happened at a site, and what the player can do next. */
export function SitePrompt({ store }: { store: Store }): JSX.Element {
  const hint = store.coach.hint.value;
  if (hint && !store.refusal.value) return <HintPrompt hint={hint} width={store.site.plot.side} />;
  const [headline, detail] = wordsFor(store, store.now.value);
  return <PromptBox {...{ headline, detail }} isResult={store.site.isOver} />;
}

function wordsFor(store: Store, moment: Moment): Words {
  const { site, events } = moment;
  const [armed, topic, peeking] = [store.armed.value, store.topic.value, store.peeking.value];
  if (site.isOver) return resultOf(moment);
  if (store.refusal.value) return [sentence(store.refusal.value), ""];
  if (armed) return aiming(armed, site);
  if (topic) return about(topic, site);
  if (peeking !== undefined)
    return [`Looking at layer ${peeking + 1}`, "Tap the board to go back to your own."];
  if (events.some(({ kind }) => kind === "flag"))
    return ["Flagged", "It is only a note: a tap still digs the tile."];
  if (moment.cause === "retry") return ["Practice", "Try it another way. It does not count."];
  if (!site.lastMove) return opening(moment);
  return [newsOf(moment), adviceOf(moment)];
}

function opening({ site: { plot }, stop }: Moment): Words {
  if (plot.danger && plot.warning)
    return [`Careful: ${dangers[plot.danger].name.toLowerCase()}`, plot.warning];
  const headline =
    stop === 0 ? `Tap tiles to dig up ${plot.quota} pebble` : `Dig up ${plot.quota} pebble`;
  return [headline, `${titleOf(plot.method)}: ${plot.rule}`];
}

function aiming(act: Act, { belt, dropCost, dropForfeits }: SiteView): Words {
  const slot = belt.find((each) => each.act === act);
  if (slot) return [`${titleOf(slot.tool)}: tap a ${act === "charge" ? "row" : "tile"}`, slot.rule];
  if (dropForfeits)
    return [
      "Drop now, and miss the quota?",
      "The layers below hold too little. Tap a hole to drop, or Drop again to stay.",
    ];
  const cost = dropCost > 0 ? `It takes ${countOf(dropCost, "dig")}, and` : "It is free, and";
  const back = belt.some(({ tool }) => tool === "ladder") ? "" : " There is no way back up.";
  return ["Tap a hole to drop through", `${cost} digs the tile that you land on.${back}`];
}

function about(topic: Topic, site: SiteView): Words {
  if (topic === "rule") return [titleOf(site.plot.method), site.plot.rule];
  if ("slot" in topic) {
    const slot = site.belt[topic.slot];
    return slot ? [`${titleOf(slot.tool)}: always at work`, slot.rule] : ["", ""];
  }
  const tile = site.layers[site.layer]?.tiles[topic.hole];
  const clue = tile?.clue ?? 0;
  const headline = `${clue || "None"} of these ${clue === 1 ? "holds" : "hold"} pebble`;
  if (tile?.sign && site.plot.warning) return [headline, site.plot.warning];
  if (tile?.pebbleBelow)
    return [headline, "▼ means pebble here in the next layer too. Press Drop to go down."];
  return [headline, "A number counts the 8 tiles round it, and falls as you dig their pebble."];
}

const mishaps: Record<Danger, string> = { gas: "Gas!", water: "A flood!", caveIn: "A cave-in!" };

function newsOf({ site, events }: Moment): string {
  const has = (kind: SiteEvent["kind"]): boolean => events.some((event) => event.kind === kind);
  const { tool, digs = 0 } = events.find((event) => event.digs !== 0) ?? {};
  const { danger } = site.plot;
  if (danger && digs < 0) return `${mishaps[danger]} You lose ${countOf(-digs, "dig")}`;
  if (has("quota")) return "Quota met!";
  if (tool) return `Your ${tool} earns ${countOf(digs, "dig")}`;
  const won = events.reduce((sum, { pebble }) => sum + pebble, 0);
  if (won > 0)
    return `+${won} pebble${events.some(({ tool }) => tool === "auger") ? ", with the auger’s help" : ""}`;
  if (events.some((event) => event.tool === "trowel"))
    return "Your trowel opened the tiles round it";
  if (has("burst")) return "Nothing there";
  if (has("scan")) return "Look at the marks";
  return site.canLeave ? "The quota is met" : `${site.plot.quota - site.won} pebble to go`;
}

/** The first run has one lesson for each site. */
function adviceOf({ site, events, runs, stop }: Moment): string {
  const { plot, layer, layers, lastMove, canDrop, canLeave, spared } = site;
  const here = layers[layer];
  const tile = lastMove && here?.tiles[lastMove.tile];
  if (here?.left.lootTiles === 0 && canDrop) return "This layer is cleared. Press Drop to go down.";
  if (events.some(({ kind }) => kind === "quota") || (canLeave && runs === 0 && stop === 0)) {
    const leave =
      spared > 0
        ? `, or Leave and carry ${spared < site.digsLeft ? "up to " : ""}${countOf(spared, "dig")} on`
        : "";
    return `More pebble goes into your purse. Dig on${leave}.`;
  }
  if (!tile || lastMove.act === "climb") return plot.rule;
  if (tile.digs > 0) return "A pebble marks a tile that holds some, and a dimmed tile holds none.";
  if (
    plot.danger === "caveIn" &&
    (tile.isInZone || lastMove.act === "drop") &&
    here?.tiles.some(({ isTrap }) => isTrap)
  )
    return "One cracked tile is open, so a dig of one with ! would cave in.";
  if (tile.sign)
    return tile.sign === "hiss"
      ? "It hisses: the gas is in a tile right beside it."
      : "The blue arrow points to the water.";
  if (tile.pebbleBelow) return "▼ means pebble right below. Drop through here, and you land on it.";
  const holesIn = (z: number): number =>
    layers[z]?.tiles.filter(({ digs }) => digs === 0).length ?? 0;
  if (runs === 0 && lastMove.act === "drop" && stop <= 2 && holesIn(layer - 1) > 1)
    return "The marks in this layer are what your holes above told you.";
  const isEarly = layer === 0 && holesIn(0) <= 2;
  if (runs === 0 && isEarly && stop === 1 && canDrop)
    return "Finds are richer below. Press Drop when this layer is not worth your digs.";
  if (runs === 0 && isEarly && stop === 2)
    return "Hold a tile to flag it. Tap a number to see what it counts.";
  if (runs === 0 && stop === 0 && tile.pebble && site.won === 2 * tile.pebble)
    return "Numbers fall as you dig up what they count.";
  const clue = tile.clue ?? 0;
  return `${clue || "None"} of the 8 tiles round it still ${clue === 1 ? "holds" : "hold"} pebble.`;
}

function resultOf({ site, stage, soFar, stop, isPractice, mostMadeUp }: Moment): Words {
  const over = site.won - site.plot.quota;
  if (isPractice)
    return [
      "Practice over",
      `${site.won} pebble this time, against ${soFar.visits.at(-1)?.won} for real.`,
    ];
  if (stage === "won") {
    const rescue = over < 0 ? `Your purse made up the last ${-over}. ` : "";
    return ["Expedition complete!", `${rescue}You brought home ${soFar.purse} pebble.`];
  }
  if (stage === "lost") {
    const cause = site.digsLeft === 0 ? "Out of digs" : "Nothing left below";
    const purse =
      soFar.purse >= -over
        ? `A purse makes up ${mostMadeUp} at most.`
        : "Review shows where it turned.";
    return [cause, `The run ends at site ${stop + 1}, ${-over} pebble short. ${purse}`];
  }
  if (over < 0)
    return ["Saved by your purse", `You were ${-over} pebble short, and it made that up.`];
  const gains = [
    over > 0 && `${over} pebble for your purse`,
    site.spared > 0 && `${countOf(site.spared, "dig")} for the next site`,
  ];
  return [
    `Site ${stop + 1} done!`,
    gains.some(Boolean)
      ? `You keep ${gains.filter(Boolean).join(", and ")}.`
      : "You met the quota exactly.",
  ];
}
