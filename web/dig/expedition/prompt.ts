import type { EventKind } from "@core/expedition";
import { countOf } from "../../shell/words";
import { hazards, titleOf } from "../round/names";
import type { PromptText } from "../round/prompt-box";
import type { ExpeditionState } from "./store";

/** Describes the opening, the last move or the result of a site. */
export function promptFor(state: ExpeditionState): PromptText {
  if (state.round.ending) return describeResult(state);
  return state.round.lastMove ? [describeMove(state), adviceFor(state)] : describeOpening(state);
}

function describeOpening({ site, round: { hazard }, siteIndex }: ExpeditionState): PromptText {
  if (hazard) return [`Careful: ${hazards[hazard.kind].name.toLowerCase()}`, hazard.rule];
  const headline =
    siteIndex === 0 ? `Tap tiles to dig up ${site.quota} pebble` : `Dig up ${site.quota} pebble`;
  return [headline, `${titleOf(site.method)}: ${site.rule}`];
}

function describeMove({ round, events }: ExpeditionState): string {
  const has = (kind: EventKind): boolean => events.some((event) => event.kind === kind);
  const { tool, digs = 0 } = events.find((event) => event.digs !== 0) ?? {};
  if (round.hazard && digs < 0)
    return `${hazards[round.hazard.kind].alarm} You lose ${countOf(-digs, "dig")}`;
  if (has("quota")) return "Quota met!";
  if (tool) return `Your ${tool} earns ${countOf(digs, "dig")}`;
  const won = events.reduce((sum, { pebble }) => sum + pebble, 0);
  if (won > 0)
    return `+${won} pebble${events.some(({ tool }) => tool === "auger") ? ", with the auger’s help" : ""}`;
  if (events.some((event) => event.tool === "trowel"))
    return "Your trowel opened the tiles round it";
  if (has("burst")) return "Nothing there";
  if (has("scan")) return "Look at the marks";
  return round.canLeave ? "The quota is met" : `${round.quota - round.score} pebble to go`;
}

/** Says what to notice after a move. In a player's first run, each site also teaches one thing. */
function adviceFor({ round, site, events, isFirstRun, siteIndex }: ExpeditionState): string {
  const { layer, layers, lastMove, canDrop, canLeave, spared } = round;
  const here = layers[layer];
  const tile = lastMove && here?.tiles?.[lastMove.tile];
  if (here?.left?.lootTiles === 0 && canDrop)
    return "This layer is cleared. Press Drop to go down.";
  if (events.some(({ kind }) => kind === "quota") || (canLeave && isFirstRun && siteIndex === 0)) {
    const leave =
      spared > 0
        ? `, or Leave and carry ${spared === round.digsLeft ? "" : "up to "}${countOf(spared, "dig")} on`
        : "";
    return `More pebble goes into your purse. Dig on${leave}.`;
  }
  if (!tile || lastMove.act === "climb") return site.rule;
  if (tile.digs > 0) return "A pebble marks a tile that holds some, and a dimmed tile holds none.";
  if (
    site.danger === "caveIn" &&
    (tile.isInZone || lastMove.act === "drop") &&
    here?.tiles?.some(({ isTrap }) => isTrap)
  )
    return "One cracked tile is open, so a dig of one with ! would cave in.";
  if (tile.sign)
    return tile.sign === "hiss"
      ? "It hisses: the gas is in a tile right beside it."
      : "The blue arrow points to the water.";
  if (tile.pebbleBelow) return "▼ means pebble right below. Drop through here, and you land on it.";
  const holesIn = (z: number): number =>
    layers[z]?.tiles?.filter(({ digs }) => digs === 0).length ?? 0;
  if (isFirstRun && lastMove.act === "drop" && siteIndex <= 2 && holesIn(layer - 1) > 1)
    return "The marks in this layer are what your holes above told you.";
  const isEarly = layer === 0 && holesIn(0) <= 2;
  if (isFirstRun && isEarly && siteIndex === 1 && canDrop)
    return "Finds are richer below. Press Drop when this layer is not worth your digs.";
  if (isFirstRun && isEarly && siteIndex === 2)
    return "Hold a tile to flag it. Tap a number to see what it counts.";
  if (isFirstRun && siteIndex === 0 && tile.pebble && round.score === 2 * tile.pebble)
    return "Numbers fall as you dig up what they count.";
  const clue = tile.clue ?? 0;
  return `${clue || "None"} of the 8 tiles round it still ${clue === 1 ? "holds" : "hold"} pebble.`;
}

function describeResult(state: ExpeditionState): PromptText {
  const { round, stage, soFar, siteIndex, isPractice, mostMadeUp } = state;
  const surplus = round.score - round.quota;
  if (isPractice)
    return [
      "Practice over",
      `${round.score} pebble this time, against ${soFar.visits.at(-1)?.won} for real.`,
    ];
  if (stage === "won") {
    const rescue = surplus < 0 ? `Your purse made up the last ${-surplus}. ` : "";
    return ["Expedition complete!", `${rescue}You brought home ${soFar.purse} pebble.`];
  }
  if (stage === "lost") {
    const cause = round.digsLeft === 0 ? "Out of digs" : "Nothing left below";
    const purse =
      soFar.purse >= -surplus
        ? `A purse makes up ${mostMadeUp} at most.`
        : "Review shows where it turned.";
    return [cause, `The run ends at site ${siteIndex + 1}, ${-surplus} pebble short. ${purse}`];
  }
  if (surplus < 0)
    return ["Saved by your purse", `You were ${-surplus} pebble short, and it made that up.`];
  const gains = [
    surplus > 0 && `${surplus} pebble for your purse`,
    round.spared > 0 && `${countOf(round.spared, "dig")} for the next site`,
  ];
  return [
    `Site ${siteIndex + 1} done!`,
    gains.some(Boolean)
      ? `You keep ${gains.filter(Boolean).join(", and ")}.`
      : "You met the quota exactly.",
  ];
}
