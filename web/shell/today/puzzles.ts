// What Today says of each game's puzzle.
import type { PuzzleView } from "@core/saves";
import { Check, type LucideIcon, Target, Trophy } from "lucide-preact";
import { countOf } from "../words";
import type { DailyGame } from "./link";

export interface Puzzle {
  game: DailyGame;
  /** The record that holds its diary. */
  record: string;
  task: string;
  expert: string;
  score(amount: number): string;
}

export const puzzles: Puzzle[] = [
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

/** "24 moves, against the solver’s 23". */
export function resultOf(puzzle: Puzzle, { score, expert }: PuzzleView): string {
  if (expert === null) return puzzle.score(score);
  if (score === expert) return `${puzzle.score(score)}, level with the ${puzzle.expert}`;
  return `${puzzle.score(score)}, against the ${puzzle.expert}’s ${expert}`;
}

interface Medal {
  icon: LucideIcon;
  /** For a message. */
  emoji: string;
  isGold: boolean;
}

/** Gold is for matching or beating the expert without its help. */
export function medalOf({ leadOnExpert, hints, wasCoached }: PuzzleView): Medal {
  if (leadOnExpert === null || leadOnExpert < 0 || hints > 0 || wasCoached)
    return { icon: Check, emoji: "✅", isGold: false };
  if (leadOnExpert === 0) return { icon: Target, emoji: "🎯", isGold: true };
  return { icon: Trophy, emoji: "🏆", isGold: true };
}

/** What a result owns up to. */
export function remarksOn({ hints, undos, retries, wasCoached, isLate }: PuzzleView): string[] {
  return [
    hints > 0 && countOf(hints, "hint"),
    wasCoached && "coached",
    undos > 0 && countOf(undos, "undo"),
    retries > 0 && `try ${retries + 1}`,
    isLate && "late",
  ].filter((remark) => remark !== false);
}
