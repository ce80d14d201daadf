import type { Protocol } from "@core/workshop";
import wasmUrl from "@wasm/workshop.wasm?url";
import type { ComponentType } from "preact";
import { ScriptRunner } from "../dig/sandbox/runner";
import { ScriptedStore } from "../dig/scripted/store";
import { Core } from "../shell/core";
import { Screen } from "./screen";
import { Store } from "./store";

export async function start(): Promise<ComponentType> {
  const previewer = new ScriptRunner();
  const [core, trial] = await Promise.all([
    Core.start<Protocol>(wasmUrl),
    ScriptedStore.start(previewer),
  ]);
  const store = await new Store(core, previewer, trial).open();
  return () => <Screen store={store} />;
}
