import wasmUrl from "@wasm/workshop.wasm?url";
import type { ComponentType } from "preact";
import { Core } from "../shell/core";
import { Screen } from "./screen";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const store = await new Store(await Core.start(wasmUrl), "dig-workshop").open();
  return () => <Screen store={store} />;
}
