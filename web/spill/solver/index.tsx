import type { Protocol } from "@core/solver";
import wasmUrl from "@wasm/solver.wasm?url";
import type { ComponentType } from "preact";
import { answerQuestions } from "../../shell/background-worker";
import { Core } from "../../shell/core";
import { textOf } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { preferences, setPreferences } from "../../shell/storage/preferences";
import type { Store as Game } from "../store";
import { SolverScreen } from "./screen";
import { SolverStore } from "./store";

export async function start(game: Game): Promise<ComponentType> {
  const store = await new SolverStore(await Core.start<Protocol>(wasmUrl)).open();
  answerQuestions(store);
  store.now.subscribe(({ isUnderWay }) => {
    if (isUnderWay !== Boolean(preferences.peek().isSolving))
      setPreferences({ isSolving: isUnderWay });
  });
  store.onEvent((note) => notify(textOf(note)));
  return () => <SolverScreen store={store} game={game} />;
}
