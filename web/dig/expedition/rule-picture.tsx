import type { HidePattern, ShapeMethod } from "@core/expedition";
import type { JSX } from "preact";
import { Slate } from "./slate";

/** The `rows` and the `guide` of a sketch of 5×5 tiles. */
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
  worm: { 0: ["##... .#... .##.. ..#.. .....", "M.5 .5h1v2h1v1"] },
};

/** Draws an example of a hide pattern. */
export function RulePicture({
  method,
  amount,
  isTurned,
}: Pick<HidePattern, "method" | "amount"> & { isTurned?: boolean }): JSX.Element {
  const [rows, guide] = illustrations[method][amount] ?? illustrations[method][0] ?? ["", ""];
  // A mirror is always left and right, so it can only be turned upside down.
  const turn = method === "mirror" ? 180 : 90;
  return <Slate {...{ rows, guide }} turn={isTurned ? turn : 0} />;
}
