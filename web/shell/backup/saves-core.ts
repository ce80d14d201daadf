import type { Protocol } from "@core/saves";
import wasmUrl from "@wasm/saves.wasm?url";
import { Core } from "../core";
import { loadMessages } from "../messages";

/** The module that can read every game's saves. */
export type SavesCore = Core<Protocol>;

/** It also loads the whole catalogue, because a reply can hold a message of any game. */
export async function startSavesCore(): Promise<SavesCore> {
  const [core] = await Promise.all([Core.start<Protocol>(wasmUrl), loadMessages()]);
  return core;
}
