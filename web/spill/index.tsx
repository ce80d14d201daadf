import wasmUrl from "@wasm/spill.wasm?url";
import type { ComponentType } from "preact";
import { Core } from "../shell/core";
import { Router } from "./router";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const store = await new Store(await Core.start(wasmUrl)).open();
  return () => <Router store={store} />;
}
