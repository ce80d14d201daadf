import type { JSX, RenderableProps } from "preact";
import { GROUND_COLORS } from "../art/ground";
import { Building } from "./building";
import "./pictures.css";

const SURFACES = { ".": "soil", "~": "water", "^": "rock" } as const;

interface Props {
  /** The rows of a level file's map. */
  rows: string[];
}

function cellsOf(rows: string[]): { sign: string; x: number; y: number }[] {
  return rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
}

/** Draws a level's ground as an SVG picture, with one unit to a tile. */
export function GroundPicture({ rows, children }: RenderableProps<Props>): JSX.Element {
  const cells = cellsOf(rows);
  const squares = (wanted: string): string =>
    cells.map(({ sign, x, y }) => (sign === wanted ? `M${x} ${y}h1v1h-1z` : "")).join("");
  const width = rows[0]?.length ?? 0;
  return (
    <svg class="level-picture" viewBox={`0 0 ${width} ${rows.length}`} aria-hidden="true">
      <rect fill={GROUND_COLORS.barren} width={width} height={rows.length} />
      {Object.entries(SURFACES).map(([sign, name]) => (
        <path key={name} fill={GROUND_COLORS[name]} d={squares(sign)} />
      ))}
      {children}
    </svg>
  );
}

/** Draws a level for the editor: its ground, a grid, the Command Node and the lettered beacons. */
export function LevelPicture({ rows }: Props): JSX.Element {
  const cells = cellsOf(rows);
  return (
    <GroundPicture rows={rows}>
      <path class="grid" d={cells.map(({ x, y }) => `M${x + 1} ${y}h-1v1`).join("")} />
      {cells
        .filter(({ sign }) => /[@A-Z]/.test(sign))
        .map(({ sign, x, y }) => (
          <g key={sign} transform={`translate(${x + 0.5} ${y + 0.5})`}>
            <Building kind={sign === "@" ? "command" : "beacon"} size={1.1} />
            {sign !== "@" && (
              <text x={30} y={14}>
                {sign}
              </text>
            )}
          </g>
        ))}
    </GroundPicture>
  );
}
