import type { Protocol } from "@core/dig";
import wasmUrl from "@wasm/dig.wasm?url";
import { answerQuestions } from "../../shell/background-worker";
import { Core } from "../../shell/core";
import { RoundStore } from "../round/store";

export type BasicMode = "normal" | "motherlode" | "prospector";
export type BasicStore = RoundStore<Protocol>;
export type BasicState = BasicStore["now"]["value"];

export async function startBasicStore(mode: BasicMode): Promise<BasicStore> {
  const store = new RoundStore<Protocol>(await Core.start(wasmUrl), `dig-${mode}`);
  // The analyst plays each daily stack too. Its worker starts only when the first one is opened.
  let isAsking = false;
  store.now.subscribe(({ question }) => {
    if (!question || isAsking) return;
    isAsking = true;
    answerQuestions(store);
  });
  return store;
}
