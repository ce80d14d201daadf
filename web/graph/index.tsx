import type { ComponentType } from "preact";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { Router, storeOf } from "./router";

export async function start(): Promise<ComponentType> {
  const campaign = await storeOf("campaign");
  // Classic's players from before there was a choice have a world, and no note of their last mode.
  if (!preferences.peek().graphMode && (await storeOf("classic")).autosave.hasRecord) {
    setPreferences({ graphMode: "classic" });
  }
  return () => <Router campaign={campaign} />;
}
