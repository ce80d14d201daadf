import type { HidePattern, ShapeMethod } from "@core/expedition";
import type { JSX } from "preact";
import "./rule-picture.css";

/**
 * A picture of 5×5 tiles, in which # is pebble and o is a boulder, and an SVG path to draw over it.
 */
type Illustration = [rows: string, guide: string];

/** The picture for each method and each value of its `amount`. The key 0 is the default. */
const illustrations: Record<ShapeMethod, Record<number, Illustration>> = {
  corners: { 0: ["..... #..#. ..... #..#. .....", "M.5 1.5h3v2h-3z"] },
  fault: { 0: ["..... ###.. ..... ...## .....", "M3 .4v4.2M0 1.5h3M3 3.5h2"] },
  fossil: { 0: ["..... ..##. .##.. ..#.. .....", "M1 1h3v3h-3z"] },
  mirror: {
    0: [".#.#. #...# ..... .#.#. #...#", "M2.5 0v5"],
    2: ["..... #...# ..... .#.#. .....", "M2.5 0v5"],
  },
  overlap: { 0: ["#.... .#... ##### ...#. .....", "M.5 2.5h4M.5 .5l3 3"] },
  pockets: {
    0: ["##... ##... ..... ..##. ..##.", ""],
    1: ["..... .##.. .##.. ..... .....", ""],
  },
  ring: {
    0: ["..... .###. .#o#. .#... .....", ""],
    4: ["..... .###. .#o.. ..... .....", ""],
  },
  rooks: { 0: [".#... ....# ..#.. #.... ...#.", "M0 2.5h5M2.5 0v5"] },
  seam: {
    0: ["##... .#... .###. ...#. .....", "M.5 .5h1v2h2v2.2m-.4-.4l.4.4.4-.4"],
    4: ["..... .##.. ..#.. ..#.. .....", "M1.5 1.5h1v3.2m-.4-.4l.4.4.4-.4"],
  },
  worm: { 0: ["##... .#... .##.. ..#.. .....", "M3.2 .8a1.4 1.4 0 0 1 1.2 1.8m-.4-.5l.4.5.4-.5"] },
};

/**
 * Draws an example of a hide pattern. It looks like chalk on a slate, so that the player does not
 * mistake it for a map.
 */
export function RulePicture({
  method,
  amount,
  isTurned,
}: Pick<HidePattern, "method" | "amount"> & { isTurned?: boolean }): JSX.Element {
  const [rows, guide] = illustrations[method][amount] ?? illustrations[method][0] ?? ["", ""];
  const cells = [...rows.replaceAll(" ", "")];
  // A mirror is always left and right, so it can only be turned upside down.
  const turn = isTurned ? `rotate(${method === "mirror" ? 180 : 90} 2.5 2.5)` : undefined;
  return (
    <svg class="rule-picture" viewBox="-.25 -.25 5.5 5.5" aria-hidden="true">
      <g transform={turn}>
        {" "}
        <path class="guide" d={guide} />
        {cells.map((cell, i) => (
          <circle
            key={i}
            class={cell === "#" ? "pebble" : cell === "o" ? "boulder" : "bare"}
            style={{ "--place": i }}
            cx={(i % 5) + 0.5}
            cy={Math.floor(i / 5) + 0.5}
            r={cell === "." ? 0.07 : 0.4}
          />
        ))}
      </g>
    </svg>
  );
}
