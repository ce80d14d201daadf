import type { Protocol } from "@core/boards";
import wasmUrl from "@wasm/boards.wasm?url";
import type { ComponentType } from "preact";
import { Core } from "../../shell/core";
import { Store } from "../../shell/store";
import type { Store as Game } from "../store";
import { Tiles } from "../tiles";
import { EditorScreen } from "./screen";

export async function start(game: Game): Promise<ComponentType> {
  const core = await Core.start<Protocol>(wasmUrl);
  const store = new Store(core, "spill-editor", (view) => ({ tiles: new Tiles(view, view.data) }));
  await store.open();
  return () => <EditorScreen store={store} game={game} />;
}
