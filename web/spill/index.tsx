import type { ComponentType } from "preact";
import { Router } from "./router";
import { Store } from "./store";

export async function start(module: WebAssembly.Module): Promise<ComponentType> {
  const store = await Store.open(module);
  return () => <Router store={store} />;
}
