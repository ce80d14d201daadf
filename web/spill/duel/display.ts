import type { PositionView } from "@core/duel";
import type { BoardTargetState } from "../board/animator";
import { Tiles } from "../tiles";

type Look = Omit<BoardTargetState, "tiles" | "rivalCells">;

/** Converts a position to the form that the board's painter draws. */
export function displayOfPosition(position: PositionView, look: Look): BoardTargetState {
  const { cells } = position;
  const pairs = Int16Array.from(cells.flatMap(({ color, depth }) => [color, depth]));
  return {
    ...look,
    tiles: new Tiles(position, pairs.buffer),
    rivalCells: new Set(cells.flatMap(({ owner }, cell) => (owner === "far" ? [cell] : []))),
  };
}
