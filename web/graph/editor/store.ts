import type { Protocol } from "@core/editor";
import wasmUrl from "@wasm/editor.wasm?url";
import { Core } from "../../shell/core";
import { Store } from "../../shell/store";

export type EditorStore = Store<Protocol>;

export async function openEditor(): Promise<EditorStore> {
  return new Store(await Core.start<Protocol>(wasmUrl), "graph-editor").open();
}
