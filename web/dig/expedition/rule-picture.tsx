import type { Method, Pattern } from "@core/expedition";
import type { JSX } from "preact";
import "./rule-picture.css";

/** Five rows of five tiles, where # is pebble and o a boulder, and a path drawn over them. */
type Sketch = [rows: string, guide: string];

/** For each method, by its pattern's amount. 0 stands for any other. */
const sketches: Record<Method, Record<number, Sketch>> = {
  corners: { 0: ["..... #..#. ..... #..#. .....", "M.5 1.5h3v2h-3z"] },
  fault: { 0: ["..... ###.. ..... ...## .....", "M3 .4v4.2M0 1.5h3M3 3.5h2"] },
  fossil: { 0: ["..... ..##. .##.. ..#.. .....", "M1 1h3v3h-3z"] },
  mirror: {
    0: [".#.#. #...# ..... .#.#. #...#", "M2.5 0v5"],
    2: ["..... #...# ..... .#.#. .....", "M2.5 0v5"],
  },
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
};

/** An example of what a hide method makes. It is chalked on slate, so that nobody takes it for a map. */
export function RulePicture({ method, amount }: Pick<Pattern, "method" | "amount">): JSX.Element {
  const [rows, guide] = sketches[method][amount] ?? sketches[method][0] ?? ["", ""];
  const cells = [...rows.replaceAll(" ", "")];
  return (
    <svg class="rule-picture" viewBox="-.25 -.25 5.5 5.5" aria-hidden="true">
      <path class="guide" d={guide} />
      {cells.map((cell, i) => (
        <circle
          key={i}
          class={cell === "#" ? "pebble" : cell === "o" ? "boulder" : "bare"}
          cx={(i % 5) + 0.5}
          cy={Math.floor(i / 5) + 0.5}
          r={cell === "." ? 0.07 : 0.4}
        />
      ))}
    </svg>
  );
}
