import type { ComponentType } from "preact";
import { Screen } from "./screen";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const stores = {
    normal: await (await Store.of("normal")).open(),
    motherlode: await (await Store.of("motherlode")).open(),
    prospector: await (await Store.of("prospector")).open(),
  };
  return () => <Screen stores={stores} />;
}
