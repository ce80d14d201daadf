import type { MoveKind, RoundView } from "@core/dig";
import type { JSX } from "preact";
import { countOf, sentence } from "../../shell/words";
import { HintPrompt } from "../coach/hint";
import { titleOf } from "./names";
import { PromptBox, type PromptText } from "./prompt-box";
import type { AnyRoundStore } from "./store";

interface Props {
  store: AnyRoundStore;
  /** This is shown unless the player has asked for a hint, or has selected something. */
  modeText: PromptText;
}

/** Tells the player what has just happened, and what they can do next. */
export function RoundPrompt({ store, modeText }: Props): JSX.Element {
  const { ending, terms } = store.round;
  const hint = store.coach.hint.value;
  if (hint && !store.refusal.value) return <HintPrompt hint={hint} width={terms.width} />;
  const [headline, detail] = (!ending && describeSelection(store)) || modeText;
  return <PromptBox {...{ headline, detail }} isResult={ending !== null} />;
}

function describeSelection(store: AnyRoundStore): PromptText | undefined {
  const { round, events, cause } = store.state;
  const [refusal, armed, topic] = [store.refusal.value, store.armed.value, store.topic.value];
  if (refusal) return [sentence(refusal), ""];
  if (armed) return describeArmedMove(armed, round);
  if (topic)
    return "hole" in topic ? describeHole(topic.hole, round) : [topic.headline, topic.detail];
  if (store.shownLayer !== round.layer)
    return [`Looking at layer ${store.shownLayer + 1}`, "Tap the board to go back to your own."];
  if (events.some(({ kind }) => kind === "flag"))
    return ["Flagged", "It is only a note: a tap still digs the tile."];
  return cause === "startPractice"
    ? ["Practice", "Try it another way. It does not count."]
    : undefined;
}

function describeArmedMove(act: MoveKind, round: RoundView): PromptText {
  const { tools, terms, dropDigs, dropForfeits } = round;
  const tool = tools.find((each) => each.act === act);
  if (tool) return [`${titleOf(tool.tool)}: tap a ${act === "charge" ? "row" : "tile"}`, tool.rule];
  if (dropForfeits)
    return [
      "Drop now, and miss the quota?",
      "The layers below hold too little. Tap a hole to drop, or Drop again to stay.",
    ];
  const cost = terms.dropCost > 0 ? `It takes ${countOf(terms.dropCost, "dig")}` : "It is free";
  const landing = dropDigs ? ", and digs the tile that you land on" : "";
  const back = tools.some(({ act }) => act === "climb") ? "" : " There is no way back up.";
  return ["Tap a hole to drop through", `${cost}${landing}.${back}`];
}

function describeHole(hole: number, round: RoundView): PromptText {
  const { clue = null, sign, pebbleBelow } = round.layers[round.layer]?.tiles?.[hole] ?? {};
  const drop = round.canDrop ? "To go down, press Drop and then tap a hole." : "";
  if (clue === null) return ["That tile is dug already", (sign && round.hazard?.rule) || drop];
  if (round.clue === "distance")
    return [`${countOf(clue, "step")} away`, `Steps go across, along and down. ${drop}`];

  const headline = `${clue || "None"} of these ${clue === 1 ? "holds" : "hold"} pebble`;
  if (sign && round.hazard) return [headline, round.hazard.rule];
  if (pebbleBelow)
    return [headline, "▼ means pebble here in the next layer too. Press Drop to go down."];
  return [headline, "A number counts the 8 tiles round it, and falls as you dig their pebble."];
}
