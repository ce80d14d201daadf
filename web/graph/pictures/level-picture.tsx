import type { JSX } from "preact";
import { GROUND_COLORS } from "../art/ground";
import { Building } from "./building";
import "./pictures.css";

const SURFACES = { ".": "soil", "~": "water", "^": "rock" } as const;

/** Draws a level's map as an SVG picture, from the rows of its file. */
export function LevelPicture({
  rows,
  lettered,
}: {
  rows: string[];
  lettered?: boolean;
}): JSX.Element {
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
  const squares = (wanted: string): string =>
    cells.map(({ sign, x, y }) => (sign === wanted ? `M${x} ${y}h1v1h-1z` : "")).join("");
  const width = rows[0]?.length ?? 0;
  const size = lettered ? 1.1 : 2.4;
  return (
    <svg class="level-picture" viewBox={`0 0 ${width} ${rows.length}`} aria-hidden="true">
      <rect fill={GROUND_COLORS.barren} width={width} height={rows.length} />
      {Object.entries(SURFACES).map(([sign, name]) => (
        <path key={name} fill={GROUND_COLORS[name]} d={squares(sign)} />
      ))}
      {lettered && (
        <path class="grid" d={cells.map(({ x, y }) => `M${x + 1} ${y}h-1v1`).join("")} />
      )}
      {cells
        .filter(({ sign }) => /[@A-Z]/.test(sign))
        .map(({ sign, x, y }) => (
          <g key={sign} transform={`translate(${x + 0.5} ${y + 0.5})`}>
            <Building kind={sign === "@" ? "command" : "beacon"} size={size} />
            {lettered && sign !== "@" && (
              <text x={30} y={14}>
                {sign}
              </text>
            )}
          </g>
        ))}
    </svg>
  );
}
