import type { Protocol } from "@core/saves";
import wasmUrl from "@wasm/saves.wasm?url";
import { Core } from "../core";

/** The module that can read every game's saves. */
export type SavesCore = Core<Protocol>;

export function startSavesCore(): Promise<SavesCore> {
  return Core.start(wasmUrl);
}
