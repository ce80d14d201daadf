import type { MatchView, Protocol } from "@core/duel";
import { notify } from "../../shell/notices";
import type { Store } from "../../shell/store";
import type { Paint } from "../schemes";
import type { Players } from "./players";

export type DuelStore = Store<Protocol>;

/** Plays a colour, or says why it cannot be picked. */
export function pickColor(store: DuelStore, color: number): void {
  const refusal = store.send("pick", { color });
  if (refusal) notify(refusal);
}

/** What the parts of the screen need in order to show a game. */
export interface MatchProps {
  store: DuelStore;
  match: MatchView;
  players: Players;
  paints: Paint[];
  symbols: boolean;
}
