import type { Hoard } from "@core/dig";
import { countOf } from "../shell/words";

const full = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** "1,048,576". */
export function exact(pebble: number): string {
  return full.format(pebble);
}

/** "1M": at most four characters, for a tile. */
export function brief(pebble: number): string {
  return compact.format(pebble);
}

/** Exact, unless that is too long for a label. */
export function rounded(pebble: number): string {
  return pebble < 100_000 ? exact(pebble) : brief(pebble);
}

/** "24 in 19 tiles". */
export function hoardText({ pebble, lootTiles: tiles }: Hoard): string {
  return tiles === 0 ? "empty" : `${rounded(pebble)} in ${countOf(tiles, "tile")}`;
}
