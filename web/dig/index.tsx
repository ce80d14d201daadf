import type { ComponentType } from "preact";
import { Screen } from "./screen";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const stores = {
    normal: await Store.open("normal"),
    motherlode: await Store.open("motherlode"),
    prospector: await Store.open("prospector"),
  };
  return () => <Screen stores={stores} />;
}
