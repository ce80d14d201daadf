import type { JSX } from "preact";
import "./slate.css";

export interface Sketch {
  /**
   * A square of tiles, with a space after each row. # is pebble, o is a boulder, + is a tile that a
   * number counts, and a digit is that number.
   */
  rows: string;
  /** An SVG path to draw under the tiles, each of which is one unit wide. */
  guide?: string;
  /** A word to write in the middle. */
  word?: string;
}

const kinds: Record<string, string> = { "#": "pebble", o: "boulder", "+": "counted", ".": "bare" };

/** Draws a sketch like chalk on a slate, so that the player does not mistake it for a map. */
export function Slate({ rows, guide, word, turn = 0 }: Sketch & { turn?: number }): JSX.Element {
  const side = rows.indexOf(" ");
  const middle = side / 2;
  return (
    <svg class="rule-picture" viewBox={`-.25 -.25 ${side + 0.5} ${side + 0.5}`} aria-hidden="true">
      <g transform={`rotate(${turn} ${middle} ${middle})`}>
        <path class="guide" d={guide} />
        {[...rows.replaceAll(" ", "")].map((cell, i) => {
          const [x, y] = [(i % side) + 0.5, Math.floor(i / side) + 0.5];
          const r = cell === "." ? 0.07 : 0.4;
          return kinds[cell] ? (
            <circle key={i} class={kinds[cell]} style={{ "--place": i }} cx={x} cy={y} r={r} />
          ) : (
            <text key={i} class={word && "word"} x={x} y={y}>
              {word ?? cell}
            </text>
          );
        })}
      </g>
    </svg>
  );
}
