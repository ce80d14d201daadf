import type { ChallengeResultView, ChallengeView } from "@core/spill";
import { t } from "../messages";

export function nameOf({ name }: ChallengeResultView): string {
  return name || t("challenge.noName");
}

/** Lists what a reader should know about a score: the help used, and whether it can be trusted. */
export function notesOn(result: ChallengeResultView): string[] {
  const { hints, undos, retries, wasCoached, isBest } = result;
  const help = [
    hints > 0 && t("challenge.help.hints", { count: hints }),
    undos > 0 && t("challenge.help.undos", { count: undos }),
    retries > 0 && t("challenge.help.attempt", { number: retries + 1 }),
    wasCoached && t("challenge.help.coached"),
  ].filter((note) => note !== false);
  return isBest ? [t("challenge.best"), ...help] : help;
}

/** Says who has won a challenge, or that the player has yet to play it. */
export function outcomeOf({ outcome, rival }: ChallengeView): string {
  if (outcome === "lost" && rival) return t("challenge.outcome.lost", { name: nameOf(rival) });
  if (outcome === "won") return t("challenge.outcome.won");
  return t(outcome === "drawn" ? "challenge.outcome.drawn" : "challenge.outcome.open");
}
