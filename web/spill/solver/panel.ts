import type { BoardWithSolutionView } from "@core/solver";
import type { ComponentChildren } from "preact";
import { countOf } from "../../shell/words";
import type { Tiles } from "../tiles";
import type { SolverStore } from "./store";

/** What every panel of the solver screen shows. */
export interface BoardProps {
  store: SolverStore;
  job: BoardWithSolutionView;
  tiles: Tiles;
}

export interface PanelProps extends BoardProps {
  cornersButton: ComponentChildren;
  newButton: ComponentChildren;
}

export function headline({
  width,
  height,
  paints,
  moves,
  isProven,
}: BoardWithSolutionView): string {
  const read = `${width}×${height} in ${countOf(paints.length, "colour")}`;
  if (!moves) return `${read}: solving…`;
  return `${read}: ${countOf(moves.length, "move")}, ${isProven ? "the fewest" : "the best found"}`;
}

export function boardLabel({ width, height }: BoardWithSolutionView): string {
  return `The board as read, ${width} by ${height}`;
}

/** Names a square for someone who cannot see its highlight, or who must find it in another app. */
export function placeOf(cell: number, { width }: BoardWithSolutionView): string {
  return `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}
