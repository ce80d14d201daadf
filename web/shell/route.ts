import { signal } from "@preact/signals";
import { firstGame, type Game, gameAt } from "./games";
import { notify } from "./notices";
import { preferences, setPreferences } from "./storage/preferences";

/** An address of the form `#/path?query`. */
export interface Route {
  game: Game;
  path: string;
  query: string;
}

export const route = signal<Route>({ game: firstGame, path: firstGame.id, query: "" });

/** Changes the address without adding to the history. */
export function replaceRoute(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  readAddress();
}

/** The full address of a route, for sharing. */
export function linkTo(path: string, query?: string): string {
  return `${location.origin}${location.pathname}#/${path}${query ? `?${query}` : ""}`;
}

export function followAddress(): void {
  addEventListener("hashchange", readAddress);
  readAddress();
}

function readAddress(): void {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const game = gameAt(path.toLowerCase());
  if (!game) {
    if (path) notify("There is no game at that address, so here is the one you played last.");
    replaceRoute((gameAt(preferences.value.lastGame) ?? firstGame).id);
    return;
  }
  setPreferences({ lastGame: game.id });
  document.title = `${game.name} · Gridbox`;
  route.value = { game, path: path.toLowerCase(), query };
}
