import type { Protocol } from "@core/expedition";
import wasmUrl from "@wasm/expedition.wasm?url";
import { answerQuestions } from "../../shell/background-worker";
import { Core } from "../../shell/core";
import { RoundStore } from "../round/store";

export type ExpeditionStore = RoundStore<Protocol>;
export type ExpeditionState = ExpeditionStore["now"]["value"];

export async function startExpeditionStore(): Promise<ExpeditionStore> {
  const store = new RoundStore<Protocol>(await Core.start(wasmUrl), "dig-expedition");
  // The analyst plays each daily puzzle too. Its worker starts only when the first one is opened.
  let isAsking = false;
  store.now.subscribe(({ question }) => {
    if (!question || isAsking) return;
    isAsking = true;
    answerQuestions(store);
  });
  return store;
}
