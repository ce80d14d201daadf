import type { ComponentType } from "preact";
import { offerChallenges } from "../shell/challenge/opener";
import { lazy } from "../shell/lazy";
import { type BasicMode, type BasicStore, startBasicStore } from "./basic/store";
import { startExpeditionStore } from "./expedition/store";
import { ScriptRunner } from "./sandbox/runner";
import { Screen } from "./screen";
import { ScriptedStore } from "./scripted/store";

const dialogs = () => import("./challenge/dialogs");
const BasicDialog = lazy(async () => (await dialogs()).BasicChallengeDialog);
const RunDialog = lazy(async () => (await dialogs()).RunChallengeDialog);
const ScriptedDialog = lazy(async () => (await dialogs()).ScriptedChallengeDialog);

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
  for (const store of [normal, stores.motherlode, stores.prospector]) {
    offerChallenges(store, BasicDialog);
  }
  offerChallenges(expedition, RunDialog);
  offerChallenges(custom, ScriptedDialog);
  return () => <Screen stores={stores} />;
}
