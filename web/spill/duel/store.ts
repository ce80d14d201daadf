import type { MatchView, Protocol } from "@core/duel";
import type { Store } from "../../shell/store";
import type { Paint } from "../schemes";
import type { Players } from "./players";

export type DuelStore = Store<Protocol>;

/** What the parts of the screen need in order to show a game. */
export interface MatchProps {
  store: DuelStore;
  match: MatchView;
  players: Players;
  paints: Paint[];
  symbols: boolean;
}
