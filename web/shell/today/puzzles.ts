// The text that the Today dialog shows for each game's puzzle.
import type { PuzzleView, TodayView } from "@core/saves";
import bullseye from "@pictures/bullseye";
import checkMark from "@pictures/check-mark-button";
import sadFace from "@pictures/slightly-frowning-face";
import trophy from "@pictures/trophy";
import { t } from "../messages";
import type { Art } from "../ui/picture";
import type { DailyGame, PuzzleKind } from "./link";

/** A game that has a daily puzzle. */
export interface DailyPuzzleInfo {
  game: DailyGame;
  kind: PuzzleKind;
  /** The name of the record that holds its daily results. */
  record: string;
}

export const puzzles: DailyPuzzleInfo[] = [
  { game: "spill", kind: "spill", record: "spill" },
  { game: "dig", kind: "dig", record: "dig-expedition" },
  { game: "graph", kind: "graph", record: "graph-campaign" },
];

/** This adds the puzzle that can no longer be played, but whose results are still shown. */
export const allPuzzles: DailyPuzzleInfo[] = [
  ...puzzles,
  { game: "dig", kind: "prospector", record: "dig-prospector" },
];

/** A puzzle, with the player's result in it on one day. */
export interface PuzzleOfDay extends DailyPuzzleInfo {
  result: PuzzleView | undefined;
}

/** Returns each of a game's puzzles with its result, starting with the present puzzle. */
export function resultsIn(view: TodayView | undefined, game: DailyGame): PuzzleOfDay[] {
  return allPuzzles
    .filter((puzzle) => puzzle.game === game)
    .map((puzzle) => ({ ...puzzle, result: view?.puzzles[puzzle.record] }));
}

/** Returns each game's puzzle. A former one that is done stands in until the present one is begun. */
export function puzzlesOf(view: TodayView | undefined): PuzzleOfDay[] {
  return puzzles.map((puzzle) => {
    const result = view?.puzzles[puzzle.record];
    const done = resultsIn(view, puzzle.game).find((each) => isDone(each.result));
    return result?.stage === "begun" || !done ? { ...puzzle, result } : done;
  });
}

export function isDone(result: PuzzleView | undefined): result is PuzzleView {
  return result?.stage === "solved" || result?.stage === "final";
}

/** A result that came by a progress link may have no score. */
export function hasScore(result: PuzzleView | undefined): result is PuzzleView {
  return isDone(result) && !result.lacksScore;
}

/** Whether there is something to share: a score, or a loss. */
export function canShare(result: PuzzleView | undefined): result is PuzzleView {
  return result?.isLost || hasScore(result);
}

/** Describes a result, as in "24 moves, and the computer took 23". It need not be a win. */
export function resultOf(
  kind: PuzzleKind,
  { score, expert, lacksScore, isLost }: PuzzleView,
): string {
  if (isLost) return t("today.result.lost");
  if (lacksScore) return t("today.result.elsewhere");
  if (expert === null) return t(`today.score.${kind}`, { score });
  if (score === expert) return t(`today.result.${kind}.equal`, { score });
  return t(`today.result.${kind}.different`, { score, expert });
}

interface Medal {
  art: Art;
  /** The same medal as text, for a shared message. */
  emoji: string;
}

/** Returns a result's medal. Matching or beating the computer counts only without advice. */
export function medalOf({ leadOnExpert, hints, wasCoached, isLost }: PuzzleView): Medal {
  if (isLost) return { art: sadFace, emoji: "🙁" };
  if (leadOnExpert === null || leadOnExpert < 0 || hints > 0 || wasCoached)
    return { art: checkMark, emoji: "✅" };
  if (leadOnExpert === 0) return { art: bullseye, emoji: "🎯" };
  return { art: trophy, emoji: "🏆" };
}

/** Lists the help that was used, and whether the puzzle was late. */
export function helpAndLateness({
  hints,
  undos,
  retries,
  wasCoached,
  isLate,
}: PuzzleView): string[] {
  return [
    hints > 0 && t("today.tag.hints", { hints }),
    wasCoached && t("today.tag.coached"),
    undos > 0 && t("today.tag.undos", { undos }),
    retries > 0 && t("today.tag.tries", { tries: retries + 1 }),
    isLate && t("today.tag.late"),
  ].filter((remark) => remark !== false);
}
