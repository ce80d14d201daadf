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

/** "24 in 19 tiles". An amount too long for a label is rounded. */
export function hoardText({ pebble, lootTiles: tiles }: Hoard): string {
  const amount = pebble < 100_000 ? exact(pebble) : brief(pebble);
  return tiles === 0 ? "empty" : `${amount} in ${countOf(tiles, "tile")}`;
}
