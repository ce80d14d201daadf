import type { DraftView, Protocol } from "@core/boards";
import wasmUrl from "@wasm/boards.wasm?url";
import { Core } from "../../shell/core";
import { Store } from "../../shell/store";
import { Tiles } from "../tiles";

export type EditorStore = Store<Protocol, { tiles: Tiles }>;

export async function openEditor(): Promise<EditorStore> {
  const withTiles = (draft: DraftView): { tiles: Tiles } => ({
    tiles: new Tiles(draft, draft.data),
  });
  return new Store(await Core.start<Protocol>(wasmUrl), "spill-editor", withTiles).open();
}
