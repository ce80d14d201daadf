import type { Protocol } from "@core/puzzles";
import type { Store } from "../../shell/store";

export type PuzzleStore = Store<Protocol>;
