import type { Mode } from "@core/spill";

export type Place = Mode | "editor" | "solve" | "puzzles";

/** What follows `#/` in the address of a mode. */
export function pathOf(place: Place): string {
  return place === "free" ? "spill" : `spill/${place}`;
}
