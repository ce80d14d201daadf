// The text that the Today dialog shows for each game's puzzle.
import type { PuzzleView } from "@core/saves";
import { Check, type LucideIcon, Target, Trophy } from "lucide-preact";
import { countOf } from "../words";
import type { DailyGame } from "./link";

/** How one game's daily puzzle and its score are described. */
export interface DailyPuzzleInfo {
  game: DailyGame;
  /** The name of the record that holds its daily results. */
  record: string;
  task: string;
  expert: string;
  score(amount: number): string;
}

export const puzzles: DailyPuzzleInfo[] = [
  {
    game: "spill",
    record: "spill",
    task: "Flood the board in the fewest moves.",
    expert: "solver",
    score: (moves) => countOf(moves, "move"),
  },
  {
    game: "dig",
    record: "dig-prospector",
    task: "Outdig our analyst, in one try.",
    expert: "analyst",
    score: (pebble) => `${pebble} pebble`,
  },
  {
    game: "graph",
    record: "graph-campaign",
    task: "Light the beacons at the least cost.",
    expert: "planner",
    score: (cost) => `cost ${cost}`,
  },
];

export function isDone(result: PuzzleView | undefined): result is PuzzleView {
  return result?.stage === "solved" || result?.stage === "final";
}

/** A result that came by a progress link may have no score. */
export function hasScore(result: PuzzleView | undefined): result is PuzzleView {
  return isDone(result) && !result.lacksScore;
}

/** Describes a result, as in "24 moves, against the solver’s 23". */
export function resultOf(
  puzzle: DailyPuzzleInfo,
  { score, expert, lacksScore }: PuzzleView,
): string {
  if (lacksScore) return "done on another device";
  if (expert === null) return puzzle.score(score);
  if (score === expert) return `${puzzle.score(score)}, level with the ${puzzle.expert}`;
  return `${puzzle.score(score)}, against the ${puzzle.expert}’s ${expert}`;
}

interface Medal {
  icon: LucideIcon;
  /** The same medal as text, for a shared message. */
  emoji: string;
  isGold: boolean;
}

/**
 * Returns a result's medal. Gold is for matching or beating the computer without hints or coaching.
 */
export function medalOf({ leadOnExpert, hints, wasCoached }: PuzzleView): Medal {
  if (leadOnExpert === null || leadOnExpert < 0 || hints > 0 || wasCoached)
    return { icon: Check, emoji: "✅", isGold: false };
  if (leadOnExpert === 0) return { icon: Target, emoji: "🎯", isGold: true };
  return { icon: Trophy, emoji: "🏆", isGold: true };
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
    hints > 0 && countOf(hints, "hint"),
    wasCoached && "coached",
    undos > 0 && countOf(undos, "undo"),
    retries > 0 && `try ${retries + 1}`,
    isLate && "late",
  ].filter((remark) => remark !== false);
}
