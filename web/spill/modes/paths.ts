import type { Mode } from "@core/spill";

/** A screen or mode of Color Spill that has its own route. */
export type SpillScreenName = Mode | "editor" | "solve" | "puzzles" | "duel";

/** Returns a mode's route, without the leading `#/`. */
export function pathOf(place: SpillScreenName): string {
  return place === "free" ? "spill" : `spill/${place}`;
}
