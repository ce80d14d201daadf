import type { Protocol } from "@core/boards";
import type { Store } from "../../shell/store";
import type { Tiles } from "../tiles";

export type EditorStore = Store<Protocol, { tiles: Tiles }>;
