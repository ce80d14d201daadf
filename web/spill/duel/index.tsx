import type { Protocol } from "@core/duel";
import wasmUrl from "@wasm/duel.wasm?url";
import type { ComponentType } from "preact";
import { answerQuestions } from "../../shell/background-worker";
import { offerChallenges } from "../../shell/challenge/opener";
import { Core } from "../../shell/core";
import { Store } from "../../shell/store";
import type { Store as Game } from "../store";
import { DuelChallengeDialog } from "./challenge";
import { DuelScreen } from "./screen";

/** The computer takes at least this long, so that its move is seen apart from the player's. */
const THINKING_MS = 450;

export async function start(game: Game): Promise<ComponentType> {
  const store = await new Store(await Core.start<Protocol>(wasmUrl), "spill-duel").open();
  answerQuestions(store, () => (store.now.peek().match?.turn === "far" ? THINKING_MS : 0));
  offerChallenges(store, (props) => <DuelChallengeDialog {...props} game={game} />);
  return () => <DuelScreen store={store} game={game} />;
}
