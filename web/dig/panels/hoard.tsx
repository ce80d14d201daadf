import type { Hoard } from "@core/dig";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { brief, rounded } from "../numbers";
import type { Caption } from "./cutaway";

/** "18 tiles hide 24 pebble". */
export function hoardClause({ pebble, lootTiles }: Hoard): string {
  return `${countOf(lootTiles, "tile")} ${lootTiles === 1 ? "hides" : "hide"} ${rounded(pebble)} pebble`;
}

/** What a layer still holds, for the cut-away. */
export function hoardCaption(hoard: Hoard): Caption {
  if (hoard.lootTiles === 0) return { text: "No pebble here", short: ["empty"] };
  const amount = (
    <>
      <PebbleIcon /> {brief(hoard.pebble)}
    </>
  );
  return { text: hoardClause(hoard), short: [amount, countOf(hoard.lootTiles, "tile")] };
}
