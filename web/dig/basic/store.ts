import type { Protocol } from "@core/dig";
import wasmUrl from "@wasm/dig.wasm?url";
import { Core } from "../../shell/core";
import { RoundStore } from "../round/store";

export type BasicMode = "normal" | "motherlode" | "prospector";
export type BasicStore = RoundStore<Protocol>;
export type BasicState = BasicStore["now"]["value"];

export async function startBasicStore(mode: BasicMode): Promise<BasicStore> {
  return new RoundStore<Protocol>(await Core.start(wasmUrl), `dig-${mode}`);
}
