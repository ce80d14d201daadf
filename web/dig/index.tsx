import type { ComponentType } from "preact";
import { type BasicMode, type BasicStore, startBasicStore } from "./basic/store";
import { startExpeditionStore } from "./expedition/store";
import { ScriptRunner } from "./sandbox/runner";
import { Screen } from "./screen";
import { ScriptedStore } from "./scripted/store";

export async function start(): Promise<ComponentType> {
  const open = async (mode: BasicMode): Promise<BasicStore> => (await startBasicStore(mode)).open();
  const [expedition, custom, normal] = await Promise.all([
    startExpeditionStore().then((store) => store.open()),
    ScriptedStore.start(new ScriptRunner()).then((store) => store.open()),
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
