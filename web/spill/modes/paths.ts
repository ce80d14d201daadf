import type { Mode } from "@core/spill";

/** A screen or mode of Color Spill that has its own route. */
export type SpillRoute = Mode | "editor" | "solve" | "puzzles";

/** Returns a mode's route, without the leading `#/`. */
export function pathOf(place: SpillRoute): string {
  return place === "free" ? "spill" : `spill/${place}`;
}
