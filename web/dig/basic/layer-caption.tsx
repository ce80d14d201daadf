import type { PebbleSummary } from "@core/dig";
import { t } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { brief } from "../numbers";
import { emptyCaption, type LayerCaption } from "../round/cutaway";

/** Returns the side view's caption for the pebbles that are left in a layer. */
export function layerCaption({ pebble: pebbles, lootTiles: tiles }: PebbleSummary): LayerCaption {
  if (tiles === 0) return emptyCaption();
  const amount = (
    <>
      <PebbleIcon />
      {brief(pebbles)}
    </>
  );
  return {
    text: t("dig.layer.holds", { pebbles, tiles }),
    short: [t("dig.layer.tiles", { tiles }), amount],
    note: t("dig.layer.total"),
  };
}
