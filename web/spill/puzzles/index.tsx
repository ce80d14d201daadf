import type { Protocol } from "@core/puzzles";
import wasmUrl from "@wasm/puzzles.wasm?url";
import type { ComponentType } from "preact";
import { answerQuestions } from "../../shell/background-worker";
import { Core } from "../../shell/core";
import { Store } from "../../shell/store";
import type { Store as Game } from "../store";
import { PuzzleScreen } from "./screen";

export async function start(game: Game): Promise<ComponentType> {
  const store = await new Store(await Core.start<Protocol>(wasmUrl), "spill-puzzles").open();
  answerQuestions(store);
  return () => <PuzzleScreen store={store} game={game} />;
}
