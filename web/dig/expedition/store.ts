import type { Protocol } from "@core/expedition";
import wasmUrl from "@wasm/expedition.wasm?url";
import { Core } from "../../shell/core";
import { RoundStore } from "../round/store";

export type ExpeditionStore = RoundStore<Protocol>;
export type ExpeditionState = ExpeditionStore["now"]["value"];

export async function startExpeditionStore(): Promise<ExpeditionStore> {
  return new RoundStore<Protocol>(await Core.start(wasmUrl), "dig-expedition");
}
