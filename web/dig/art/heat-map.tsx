import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { brief } from "../numbers";
import "./heat-map.css";

/** The smallest and the largest amount among the tiles that hold pebble. */
export type AmountRange = [least: number, most: number];

export function rangeOf(layers: number[][]): AmountRange {
  const loot = layers.flat().filter(Boolean);
  return loot.length > 0 ? [Math.min(...loot), Math.max(...loot)] : [0, 0];
}

interface Props {
  width: number;
  /** The layer's amounts, row by row. */
  amounts: number[];
  /** The range of the whole stack, so that all its layers use the same colour scale. */
  range: AmountRange;
  /** Whether each tile has been dug. */
  dug?: boolean[];
  numbered?: boolean;
  label: string;
}

/** Maps a value from 0 to 1 to a colour from brown through orange to pale gold. */
export function heatColor(heat: number): string {
  return `hsl(${16 + 34 * heat} ${62 + 38 * heat}% ${38 + 38 * heat}%)`;
}

export function HeatMap({ width, amounts, range, dug, numbered, label }: Props): JSX.Element {
  const [least, most] = range;
  const height = amounts.length / width;
  const cell = (amount: number, tile: number): JSX.Element | false => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const heat = most > least ? Math.log(amount / least) / Math.log(most / least) : 1;
    return (
      (amount > 0 || dug?.[tile] === true) && (
        <g key={tile} transform={`translate(${10 * x} ${10 * y})`}>
          <rect
            x={0.5}
            y={0.5}
            width={9}
            height={9}
            rx={1.5}
            fill={amount > 0 ? heatColor(heat) : "#000"}
          />
          {dug?.[tile] && <circle cx={5} cy={5} r={2} class="dug" />}
          {numbered && (
            <text
              x={5}
              y={5}
              font-size={amount < 100 ? 5.4 : 3.7}
              fill={heat < 0.12 ? "#fff" : "#000"}
            >
              {brief(amount)}
            </text>
          )}
          {numbered && <title>{t("dig.map.tile", { x, y, pebbles: amount })}</title>}
        </g>
      )
    );
  };
  const lines = (count: number, path: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, i) => path(10 * (i + 1))).join("");
  return (
    <svg
      class="heat-map"
      viewBox={`0 0 ${10 * width} ${10 * height}`}
      role="img"
      aria-label={label}
    >
      <path
        d={
          lines(width, (x) => `M${x} 0v${10 * height}`) +
          lines(height, (y) => `M0 ${y}h${10 * width}`)
        }
      />
      {amounts.map(cell)}
    </svg>
  );
}
