import type { DayView, Ending, RoundView, TileSight } from "@core/dig";
import type { JSX } from "preact";
import { countOf, sentence } from "../../shell/words";
import { HintPrompt } from "../coach/hint";
import { exact } from "../numbers";
import { type Moment, missedLode, type Store } from "../store";
import { hoardClause } from "./hoard";
import { PromptBox } from "./prompt-box";

/** A headline, and a line under it. */
type Words = [string, string];

/** Says what has just happened, and what the player can do next. */
export function Prompt({ store }: { store: Store }): JSX.Element {
  const moment = store.now.value;
  const hint = store.coach.hint.value;
  if (hint && !store.refusal.value)
    return <HintPrompt hint={hint} width={moment.round.terms.width} />;
  const [headline, detail] = wordsFor(store, moment);
  return <PromptBox {...{ headline, detail }} isResult={moment.round.ending !== null} />;
}

function wordsFor(store: Store, moment: Moment): Words {
  const { round } = moment;
  if (store.scanning.value)
    return ["Tap a tile to scan", "It shows the pebble in that tile and the eight around."];
  if (store.refusal.value) return [sentence(store.refusal.value), ""];
  if (moment.cause === "retry") return ["Practice", "Try it another way. It does not count."];
  if (moment.isPractice && round.ending)
    return ["Practice over", `You won ${exact(round.won)} pebble this time.`];
  if (moment.daily && round.ending) return dayResult(moment.daily, round);
  if (round.ending) return resultOf(round.ending, moment);
  if (moment.events.some(({ kind }) => kind === "flag"))
    return ["Flagged", "It is only a note: a tap still digs the tile."];

  const { lastMove } = round;
  const tile = lastMove && round.layers[round.layer]?.tiles?.[lastMove.tile];
  if (!lastMove || !tile) return opening(round);
  if (lastMove.act === "drop") return [`Down to layer ${round.layer + 1}`, arrival(round)];
  if (lastMove.act === "scan")
    return ["Scanned", "A pebble marks a tile worth digging, and a cross an empty one."];
  if (tile.digs > 0)
    return [
      `${countOf(tile.digs, "more dig")} will burst it`,
      round.clue === "none" ? "Hold to keep digging." : "Tap it again.",
    ];
  return afterBurst(tile, round);
}

function dayResult({ score, expert, isPast, isLate }: DayView, { won }: RoundView): Words {
  const headline = `You won ${exact(won)} pebble`;
  if (isPast && !isLate) return [headline, "That was an earlier day’s stack. A new one is ready."];
  if (won !== score) return [headline, `Only your first try counts, and it won ${exact(score)}.`];
  if (expert === null) return [headline, "The analyst is still digging…"];
  const analyst = `The analyst won ${exact(expert)} in this stack`;
  return [headline, won > expert ? `${analyst}, so you beat it!` : `${analyst}.`];
}

function opening({ clue, terms, layers }: RoundView): Words {
  if (clue === "distance")
    return ["One tile holds everything", "Tap any tile. Each hole shows how far away it is."];
  if (clue === "neighbours")
    return [
      "Pebble runs in veins",
      "A hole counts the pebble around it. A tile with dots takes that many digs.",
    ];
  const hard = terms.hardest > 1 ? " Studs show the digs that a tile takes." : "";
  const left = layers[0]?.left;
  const here = left?.lootTiles ? `In this layer, ${hoardClause(left)}.` : "The pebble lies deeper.";
  return ["Tap a tile to dig", here + hard];
}

function arrival({ clue, layer, layers }: RoundView): string {
  if (clue === "distance") return "The numbers carry down from your holes above, a step nearer.";
  const left = layers[layer]?.left;
  if (!left?.lootTiles) return "It is empty. Dig a hole, and drop again.";
  if (clue === "neighbours")
    return "Veins go on down. The marks show what your holes above told you.";
  return `In this layer, ${hoardClause(left)}.`;
}

function afterBurst({ pebble, clue, pebbleBelow }: TileSight, round: RoundView): Words {
  if (round.clue === "distance") {
    const drop = round.canDrop ? " Tap a hole to drop, but never past it." : "";
    return [`${countOf(clue ?? 0, "step")} away`, `Steps go across, along and down.${drop}`];
  }
  const found = pebble ? `+${exact(pebble)} pebble` : "Nothing there";
  if (round.clue === "none") return [found, choice(round)];
  const around = `${clue || "None"} of the tiles around ${clue === 1 ? "holds" : "hold"} pebble.`;
  return [
    found,
    `${around} ${pebbleBelow ? "The tile below does ▼" : round.canDrop ? "Tap a hole to drop." : ""}`,
  ];
}

function choice({ canDrop, terms, layer, layers }: RoundView): string {
  if (!canDrop) return "Keep digging.";
  const cost = terms.dropCost > 0 ? ` for ${countOf(terms.dropCost, "dig")}` : "";
  if (layers[layer]?.left?.lootTiles === 0)
    return `This layer is empty. Tap a hole to drop${cost}.`;
  return `Dig on, or tap a hole to drop${cost}. There is no way back up.`;
}

function resultOf(ending: Ending, { round, career }: Moment): Words {
  const won = round.won > 0 ? `You won ${exact(round.won)} pebble.` : "You won nothing.";
  const lode = missedLode(round);
  const outcome = lode === undefined ? won : `The motherlode was in layer ${lode + 1}.`;
  const reasons: Record<Ending, Words> = {
    spent: ["Out of digs", outcome],
    cleared: ["Nothing left to dig for", `No pebble is left here or below. ${won}`],
    outOfReach: [
      "Nothing left to do",
      `Your last ${countOf(round.digsLeft, "dig")} can’t reach any pebble. ${won}`,
    ],
    found: ["Motherlode!", `You found it with ${countOf(round.digsLeft, "dig")} to spare.`],
    passed: ["You dropped past it", outcome],
  };
  const [reason, detail] = reasons[ending];
  const levelled = career.type === "normal" && career.levelsGained > 0;
  return levelled ? [`Level ${career.level}!`, `${reason}. ${won}`] : [reason, detail];
}
