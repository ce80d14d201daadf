import wasmUrl from "@wasm/spill.wasm?url";
import type { ComponentType } from "preact";
import { offerChallenges } from "../shell/challenge/opener";
import { Core } from "../shell/core";
import { lazy } from "../shell/lazy";
import { route } from "../shell/route";
import { preferences } from "../shell/storage/preferences";
import { pathOf } from "./modes/paths";
import { Router } from "./router";
import { Store } from "./store";

const ChallengeDialog = lazy(async () => (await import("./challenge")).BoardChallengeDialog);

export async function start(): Promise<ComponentType> {
  const store = await new Store(await Core.start(wasmUrl)).open();
  offerChallenges(store, ChallengeDialog);
  const { path, query } = route.peek();
  if (preferences.peek().isNewPlayer && path === pathOf("free") && !query) {
    store.send("startIntro", {}, { quiet: true });
  }
  return () => <Router store={store} />;
}
