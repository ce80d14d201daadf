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
    task: "Flood the board in as few moves as the solver.",
    expert: "solver",
    score: (moves) => countOf(moves, "move"),
  },
  {
    game: "dig",
    record: "dig-prospector",
    task: "One try to dig up more pebble than the analyst.",
    expert: "analyst",
    score: (pebble) => `${pebble} pebble`,
  },
  {
    game: "graph",
    record: "graph-campaign",
    task: "Light the beacons as cheaply as the planner.",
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
  const comparison = score === expert ? "as good as" : "against";
  return `${puzzle.score(score)}, ${comparison} the ${puzzle.expert}’s ${expert}`;
}

/** For the page, and for a message. */
export function medalOf({ leadOnExpert }: PuzzleView): { icon: LucideIcon; emoji: string } {
  if (leadOnExpert === null || leadOnExpert < 0) return { icon: Check, emoji: "✅" };
  return leadOnExpert > 0 ? { icon: Trophy, emoji: "🏆" } : { icon: Target, emoji: "🎯" };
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
