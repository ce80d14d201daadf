import type { EndReason, RoundView } from "@core/custom";
import { shortened } from "../../shell/words";
import { exact } from "../numbers";
import { hazards } from "../round/names";
import type { PromptText } from "../round/prompt-box";
import type { ScriptedStore } from "./store";

const endings: Partial<Record<EndReason, string>> = {
  spent: "The digs ran out.",
  cleared: "Nothing is left within reach.",
  left: "You left in time.",
};

/** Gives the mode's name and rules at the start, and after that describes each move. */
export function promptFor(store: ScriptedStore): PromptText {
  const { round, events } = store.state;
  const { message, modes } = store.lastRound.value ?? {};
  const { name = "", rules = "" } = modes?.[0]?.title ?? {};
  const error = store.output.value?.error;
  if (error) return ["The script failed on that move", error.message];
  if (round.ending) {
    const headline = `${round.isWon ? "You win" : "You lose"}, with ${exact(round.score)}`;
    return [headline, message || describeEnding(round.ending, round)];
  }

  const howToPlay = rules || `Tap a tile to dig. Score ${exact(round.quota)} or more to win.`;
  if (!round.lastMove) return [shortened(name, 28), howToPlay];
  const advice = round.canLeave ? "The goal is met. Dig on for more, or leave." : howToPlay;
  const { hazard } = round;
  if (hazard && events.some(({ kind }) => kind === hazard.kind))
    return [hazards[hazard.kind].alarm, message || hazard.rule];

  const found = events.reduce((sum, { pebble }) => sum + pebble, 0);
  const hasMoved = events.some(({ kind }) => kind === "drop" || kind === "climb");
  const headline =
    found > 0 ? `${exact(found)} pebble!` : hasMoved ? `Layer ${round.layer + 1}` : name;
  return [shortened(headline, 28), message || advice];
}

function describeEnding(ending: EndReason, { quota, isWon }: RoundView): string {
  const goal = isWon || ending === "decided" ? "" : `The goal was ${exact(quota)}.`;
  return `${endings[ending] ?? ""} ${goal}`;
}
