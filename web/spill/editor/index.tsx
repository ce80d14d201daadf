import type { ComponentType } from "preact";
import type { Store } from "../store";
import { EditorScreen } from "./screen";
import { EditorStore } from "./store";

export async function start(game: Store): Promise<ComponentType> {
  const store = await EditorStore.open();
  return () => <EditorScreen store={store} game={game} />;
}
