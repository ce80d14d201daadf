// A chapter of the campaign as a chart of the sea, with an island and a lighthouse for each level.
import type { JSX } from "preact";
import { OUTLINE_COLOR } from "../art/buildings";
import { GROUND_COLORS } from "../art/ground";
import { Building } from "../pictures/building";
import { Stars } from "../puzzle/goal";
import "./level-map.css";

export interface MappedLevel {
  id: string;
  title: string;
  stars: number;
  isCurrent: boolean;
  onOpen: () => void;
}

const COLUMNS = 3;

/** The islands' outlines, in a picture that is 100 wide and 64 tall. */
const COASTS = [
  "M16 46C12 34 30 28 48 29S88 30 86 43 66 58 46 57 19 55 16 46z",
  "M20 42C22 30 40 31 54 27S84 33 82 45 58 55 48 58 18 54 20 42z",
  "M14 41C18 29 36 26 52 30S90 35 85 48 60 57 42 56 11 52 14 41z",
];

/** The route winds: every second row runs from right to left. */
function placeOf(index: number): [column: number, row: number] {
  const [step, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  return [row % 2 === 0 ? step : COLUMNS - 1 - step, row];
}

function showInMiddle(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

export function LevelMap({ levels }: { levels: MappedLevel[] }): JSX.Element {
  const rows = Math.ceil(levels.length / COLUMNS);
  const pointOf = (index: number): string => {
    const [column, row] = placeOf(index);
    return `${column + 0.5} ${row + 0.38}`;
  };
  return (
    <div class="level-map">
      <svg viewBox={`0 0 ${COLUMNS} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {levels.slice(0, -1).map(({ id, stars }, index) => (
          <path
            key={id}
            class={stars > 0 ? "sailed" : undefined}
            d={`M${pointOf(index)}L${pointOf(index + 1)}`}
          />
        ))}
      </svg>
      <ol>
        {levels.map(({ id, title, stars, isCurrent, onOpen }, index) => {
          const [column, row] = placeOf(index);
          return (
            <li
              key={id}
              class={stars > 0 ? "solved" : undefined}
              style={{ gridColumn: column + 1, gridRow: row + 1 }}
            >
              <button
                ref={isCurrent ? showInMiddle : undefined}
                type="button"
                aria-current={isCurrent ? "step" : undefined}
                onClick={onOpen}
              >
                <Island variant={index + rows} isLit={stars > 0} />
                <span>{title}</span>
                <Stars count={stars} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Island({ variant, isLit }: { variant: number; isLit: boolean }): JSX.Element {
  const mirror = variant % 2 === 0 ? undefined : "matrix(-1 0 0 1 100 0)";
  return (
    <svg class="island" viewBox="0 0 100 64" aria-hidden="true">
      <g class="island-ground" transform={mirror}>
        <path
          d={COASTS[variant % COASTS.length]}
          fill={GROUND_COLORS.soil}
          stroke={GROUND_COLORS.barren}
          stroke-width={5}
        />
        <path d="M20 46l6-15 6 15zM29 51l5-12 5 12z" fill="#2f7a4c" />
        <path d="M65 42h11v8H65z" fill="#fff4dc" />
        <path d="M63 42l7.5-7 7.5 7z" fill="#d9584a" />
        <path d="M68.5 44h4v4h-4z" fill={isLit ? "#ffb400" : OUTLINE_COLOR} />
      </g>
      <Building kind="beacon" x={50} y={27} size={44} isDark={!isLit} />
    </svg>
  );
}
