import type { MatchView, Protocol } from "@core/duel";
import { t } from "../../shell/messages";
import { dismiss, notify } from "../../shell/notices";
import type { Store } from "../../shell/store";
import { type Paint, paintsFor } from "../schemes";
import type { Players } from "./players";

export type DuelStore = Store<Protocol>;

const COLORS = 6;

export function duelPaints(look: Parameters<typeof paintsFor>[0]): Paint[] {
  return paintsFor(look, COLORS, 0);
}

/** Plays a colour, or says why it cannot be picked. A legal move takes that notice away. */
export function pickColor(store: DuelStore, color: number): void {
  const refusal = store.send("pick", { color });
  if (refusal) notify(refusal);
  else dismiss(t("duel.refusal.colorInUse"));
}

/** What the parts of the screen need in order to show a game. */
export interface MatchProps {
  store: DuelStore;
  match: MatchView;
  players: Players;
  paints: Paint[];
  symbols: boolean;
}
