import type { DailyPuzzleView, RoundView, TileView } from "@core/dig";
import { countOf } from "../../shell/words";
import { exact } from "../numbers";
import type { PromptText } from "../round/prompt-box";
import { layerOfMissedLode } from "../round/store";
import { describePebble } from "./layer-caption";
import type { BasicState } from "./store";

/** Describes the opening, the last move or the result of a round. */
export function promptFor(state: BasicState): PromptText {
  const { round, daily, isPractice } = state;
  if (round.ending) {
    if (isPractice) return ["Practice over", `You won ${exact(round.score)} pebble this time.`];
    return daily ? describeDailyResult(daily, round) : describeResult(state);
  }

  const { lastMove } = round;
  const tile = lastMove && round.layers[round.layer]?.tiles?.[lastMove.tile];
  if (!lastMove || !tile) return describeOpening(round);
  if (lastMove.act === "drop") return [`Down to layer ${round.layer + 1}`, describeNewLayer(round)];
  if (lastMove.act === "scan")
    return ["Scanned", "A pebble marks a tile worth digging, and a cross an empty one."];
  if (tile.digs > 0)
    return [
      `${countOf(tile.digs, "more dig")} will burst it`,
      round.clue === "none" ? "Hold to keep digging." : "Tap it again.",
    ];
  return describeBurst(tile, round);
}

function describeDailyResult(daily: DailyPuzzleView, { score }: RoundView): PromptText {
  const { expert, isPast, isLate } = daily;
  const headline = `You won ${exact(score)} pebble`;
  if (isPast && !isLate) return [headline, "That was an earlier day’s stack. A new one is ready."];
  if (score !== daily.score)
    return [headline, `Only your first try counts, and it won ${exact(daily.score)}.`];
  if (expert === null) return [headline, "The analyst is still digging…"];
  const analyst = `The analyst won ${exact(expert)} in this stack`;
  return [headline, score > expert ? `${analyst}, so you beat it!` : `${analyst}.`];
}

function describeOpening({ clue, terms, layers }: RoundView): PromptText {
  if (clue === "distance")
    return ["One tile holds everything", "Tap any tile. Each hole shows how far away it is."];
  if (clue === "neighbours")
    return [
      "Pebble runs in veins",
      "A hole counts the pebble around it. A tile with dots takes that many digs.",
    ];
  const hard = terms.hardest > 1 ? " Studs show the digs that a tile takes." : "";
  const left = layers[0]?.left;
  const here = left?.lootTiles
    ? `In this layer, ${describePebble(left)}.`
    : "The pebble lies deeper.";
  return ["Tap a tile to dig", here + hard];
}

function describeNewLayer({ clue, layer, layers }: RoundView): string {
  if (clue === "distance") return "The numbers carry down from your holes above, a step nearer.";
  const left = layers[layer]?.left;
  if (!left?.lootTiles) return "It is empty. Dig a hole, and drop again.";
  if (clue === "neighbours")
    return "Veins go on down. The marks show what your holes above told you.";
  return `In this layer, ${describePebble(left)}.`;
}

function describeBurst({ pebble, clue, pebbleBelow }: TileView, round: RoundView): PromptText {
  if (round.clue === "distance") {
    const drop = round.canDrop ? " Press Drop to go down, but never past it." : "";
    return [`${countOf(clue ?? 0, "step")} away`, `Steps go across, along and down.${drop}`];
  }
  const found = pebble ? `+${exact(pebble)} pebble` : "Nothing there";
  if (round.clue === "none") return [found, describeChoice(round)];
  const around = `${clue || "None"} of the tiles around ${clue === 1 ? "holds" : "hold"} pebble.`;
  const drop = round.canDrop ? "Press Drop to go down." : "";
  return [found, `${around} ${pebbleBelow ? "The tile below does ▼" : drop}`];
}

function describeChoice({ canDrop, terms, layer, layers }: RoundView): string {
  if (!canDrop) return "Keep digging.";
  const cost = terms.dropCost > 0 ? ` for ${countOf(terms.dropCost, "dig")}` : "";
  if (layers[layer]?.left?.lootTiles === 0)
    return `This layer is empty. Press Drop to go down${cost}.`;
  return `Dig on, or press Drop to go down${cost}. There is no way back up.`;
}

function describeResult({ round, mode }: BasicState): PromptText {
  const won = round.score > 0 ? `You won ${exact(round.score)} pebble.` : "You won nothing.";
  const [reason, detail] = describeEnding(round, won);
  const hasLevelled = mode.type === "normalView" && mode.levelsGained > 0;
  return hasLevelled ? [`Level ${mode.level}!`, `${reason}. ${won}`] : [reason, detail];
}

function describeEnding(round: RoundView, won: string): PromptText {
  const digs = countOf(round.digsLeft ?? 0, "dig");
  const lode = layerOfMissedLode(round);
  const outcome = lode === undefined ? won : `The motherlode was in layer ${lode + 1}.`;
  switch (round.ending) {
    case "cleared":
      return ["Nothing left to dig for", `No pebble is left here or below. ${won}`];
    case "outOfReach":
      return ["Nothing left to do", `Your last ${digs} can’t reach any pebble. ${won}`];
    case "found":
      return ["Motherlode!", `You found it with ${digs} to spare.`];
    case "passed":
      return ["You dropped past it", outcome];
    default:
      return ["Out of digs", outcome];
  }
}
