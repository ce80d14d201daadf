import type { JSX } from "preact";
import { t } from "../../shell/messages";

/** Diagonal lines across a tile, 7 units apart. The tile's own edge cuts them off. */
const STRIPES = Array.from({ length: 9 }, (_, i) => `M${10 * i - 50} 50l60-60`).join("");
const WIDEST_STRIPE = 7.2;

/**
 * Shades a tile by its chance of pebbles. The stripes widen with the chance, until a certain tile
 * is solid, so the shading can be read without colour.
 */
export function OddsShading({ percent }: { percent: number }): JSX.Element {
  const width = (WIDEST_STRIPE * percent) / 100;
  return (
    <g class="odds-shading">
      <rect width={40} height={40} />
      {percent > 0 && <path d={STRIPES} stroke-width={width} />}
    </g>
  );
}

export function OddsNumber({ percent, y }: { percent: number; y: number }): JSX.Element {
  return (
    <text class="odds" x={20} y={y}>
      {t("dig.tile.percent", { percent })}
    </text>
  );
}
