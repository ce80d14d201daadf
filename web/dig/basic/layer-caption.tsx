import type { PebbleSummary } from "@core/dig";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { brief, rounded } from "../numbers";
import type { LayerCaption } from "../round/cutaway";

/** Describes a layer's pebble, such as "18 tiles hide 24 pebble". */
export function describePebble({ pebble, lootTiles }: PebbleSummary): string {
  return `${countOf(lootTiles, "tile")} ${lootTiles === 1 ? "hides" : "hide"} ${rounded(pebble)} pebble`;
}

/** Returns the side view's caption for the pebble that is left in a layer. */
export function layerCaption(summary: PebbleSummary): LayerCaption {
  if (summary.lootTiles === 0) return { text: "No pebble here", short: ["empty"] };
  const amount = (
    <>
      <PebbleIcon /> {brief(summary.pebble)}
    </>
  );
  return { text: describePebble(summary), short: [amount, countOf(summary.lootTiles, "tile")] };
}
