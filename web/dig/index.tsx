import type { ComponentType } from "preact";
import { Store as Custom } from "./custom/store";
import { Store as Expedition } from "./expedition/store";
import { Runner } from "./sandbox/runner";
import { Screen } from "./screen";
import { type Mode, Store } from "./store";

export async function start(): Promise<ComponentType> {
  const open = async (mode: Mode): Promise<Store> => (await Store.of(mode)).open();
  const [expedition, custom, normal] = await Promise.all([
    Expedition.start().then((store) => store.open()),
    Custom.start(new Runner()).then((store) => store.open()),
    open("normal"),
  ]);
  const stores = {
    expedition,
    custom,
    normal,
    motherlode: await open("motherlode"),
    prospector: await open("prospector"),
  };
  return () => <Screen stores={stores} />;
}
