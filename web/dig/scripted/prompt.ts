import type { EndReason, RoundView } from "@core/custom";
import { type PlainMessageId, t, textOf } from "../../shell/messages";
import { shortened } from "../../shell/words";
import type { PromptText } from "../round/prompt-box";
import type { ScriptedStore } from "./store";

const endings: Partial<Record<EndReason, PlainMessageId>> = {
  spent: "dig.custom.ending.spent",
  cleared: "dig.custom.ending.cleared",
  left: "dig.custom.ending.left",
};

/** Gives the mode's name and rules at the start, and after that describes each move. */
export function promptFor(store: ScriptedStore): PromptText {
  const { round, events } = store.state;
  const { message, modes } = store.lastRound.value ?? {};
  const { name = "", rules = "" } = modes?.[0]?.title ?? {};
  const error = store.output.value?.error;
  if (error) return [t("dig.custom.moveFailed"), textOf(error.message)];
  if (round.ending) {
    const headline = t(round.isWon ? "dig.custom.won" : "dig.custom.lost", { score: round.score });
    return [headline, message || describeEnding(round.ending, round)];
  }

  const howToPlay = rules || t("dig.custom.howToPlay", { target: round.quota });
  if (!round.lastMove) return [shortened(name, 28), message || howToPlay];
  const advice = round.canLeave ? t("dig.custom.canLeave") : howToPlay;
  const { hazard } = round;
  if (hazard && events.some(({ kind }) => kind === hazard.kind))
    return [t("dig.hazard.alarm", { hazard: hazard.kind }), message || textOf(hazard.rule)];

  const found = events.reduce((sum, { pebble }) => sum + pebble, 0);
  const hasMoved = events.some(({ kind }) => kind === "drop" || kind === "climb");
  const headline =
    found > 0
      ? t("dig.prompt.found", { pebbles: found })
      : hasMoved
        ? t("dig.layer.name", { layer: round.layer + 1 })
        : name;
  return [shortened(headline, 28), message || advice];
}

function describeEnding(ending: EndReason, { quota, isWon }: RoundView): string {
  const reason = endings[ending];
  const sentences = reason ? [t(reason)] : [];
  if (!isWon && ending !== "decided") sentences.push(t("dig.custom.missed", { target: quota }));
  return sentences.join(" ");
}
