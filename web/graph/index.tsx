import type { ComponentType } from "preact";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { Router, Stores } from "./router";

export async function start(): Promise<ComponentType> {
  const stores = await Stores.open();
  // Classic's players from before there was a choice have a world, and no note of their last mode.
  if (!preferences.peek().graphMode && (await stores.of("classic")).wasResumed) {
    setPreferences({ graphMode: "classic" });
  }
  return () => <Router stores={stores} />;
}
