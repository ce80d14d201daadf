import type { ItemCounts, MergeReport } from "@core/saves";
import { SHELL_RECORD } from "../storage/preferences";

const NOUNS: [count: keyof ItemCounts, one: string, many: string][] = [
  ["dailyResults", "daily result", "daily results"],
  ["games", "finished game", "finished games"],
  ["puzzles", "rated puzzle", "rated puzzles"],
  ["rungs", "rung of the ladder", "rungs of the ladder"],
  ["stars", "star", "stars"],
  ["scripts", "script", "scripts"],
  ["modes", "mode", "modes"],
  ["levels", "level", "levels"],
  ["underWay", "game to go on with", "games to go on with"],
  ["setAside", "game that waits under Set aside", "games that wait under Set aside"],
];

/** Lists what a merge adds, as in "3 daily results and 9 stars". Returns undefined for nothing. */
export function additionsOf({ added, changed }: MergeReport): string | undefined {
  const parts = NOUNS.filter(([count]) => added[count] > 0).map(
    ([count, one, many]) =>
      `${added[count].toLocaleString("en")} ${added[count] === 1 ? one : many}`,
  );
  if (parts.length > 0) return new Intl.ListFormat("en-GB").format(parts);
  const hasChanged = Object.keys(changed).some((record) => record !== SHELL_RECORD);
  return hasChanged ? "newer moves, results or settings" : undefined;
}
