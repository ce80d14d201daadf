import type { ComponentType } from "preact";
import { Router } from "./router";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const store = await Store.open();
  return () => <Router store={store} />;
}
