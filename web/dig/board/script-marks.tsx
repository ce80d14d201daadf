import type { SpecialTile, TileView } from "@core/custom";
import { t } from "../../shell/messages";
import "./script-marks.css";
import type { TileOverlay } from "./tile";

/** Draws what a script has put on a tile: a special tile's icon, or else the script's own clue. */
export function scriptMarks(
  { special, label, pebble }: TileView,
  specials: SpecialTile[],
): TileOverlay[] {
  const kind = specials[special ?? -1];
  const text = kind?.icon ?? label;
  if (!text) return [];
  // The text is made smaller if it is long, or if the tile also shows pebble.
  const size = Math.min(pebble ? 13 : 24, 62 / [...text].length);
  const art = (
    <text
      x={20}
      y={pebble ? 8 : 20}
      class={kind ? "script-mark special" : "script-mark"}
      style={{ fontSize: size }}
    >
      {text}
    </text>
  );
  return [{ art, words: kind?.name ?? t("dig.tile.clue", { text }) }];
}
