import type { BoardWithSolutionView } from "@core/solver";
import type { ComponentChildren } from "preact";
import { t } from "../../shell/messages";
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
}

export function sizeAndColors({ width, height, paints }: BoardWithSolutionView): string {
  return t("boards.sizeAndColors", { width, height, colors: paints.length });
}

export function boardLabel({ width, height }: BoardWithSolutionView): string {
  return t("solver.board", { width, height });
}
