import type { ComponentType } from "preact";
import { Screen } from "./screen";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const store = await Store.open();
  return () => <Screen store={store} />;
}
