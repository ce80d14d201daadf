import type { ComponentType } from "preact";
import type { Store } from "../store";
import { EditorScreen } from "./screen";
import { openEditor } from "./store";

export async function start(game: Store): Promise<ComponentType> {
  const store = await openEditor();
  return () => <EditorScreen store={store} game={game} />;
}
