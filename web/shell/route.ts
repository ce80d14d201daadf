import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { notify } from "./notices";
import { preferences, setPreferences } from "./storage/preferences";
import type { AnyStore } from "./store";

export interface Game {
  /** The first part of its route. */
  id: string;
  name: string;
  summary: string;
  /** Paths and their fills, on a 32-unit square. */
  icon: [path: string, fill: string][];
  /** Fetches and starts the game. */
  load: () => Promise<ComponentType>;
}

/** An address of the form `#/path?query`. */
export interface Route {
  game: Game;
  path: string;
  query: string;
}

// `followAddress` sets both, before anything is drawn.
export let games: [Game, ...Game[]];
export let route: Signal<Route>;

export function followAddress(all: typeof games): void {
  games = all;
  route = signal({ game: all[0], path: all[0].id, query: "" });
  addEventListener("hashchange", readAddress);
  readAddress();
}

/** Changes the address without adding to the history. */
export function replaceRoute(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  readAddress();
}

/** The full address of a route, for sharing. */
export function linkTo(path: string, query?: string): string {
  return `${location.origin}${location.pathname}#/${path}${query ? `?${query}` : ""}`;
}

/** Opens a link to this path. The link then leaves the address, so that a reload resumes. */
export function useLink(at: string, store: Pick<AnyStore, "openLink">): void {
  const { path, query } = route.value;
  useLayoutEffect(() => {
    if (path !== at || !query) return;
    store.openLink(query);
    replaceRoute(at);
  }, [at, path, query]);
}

/** The game's mode that the address names, or else the one last played, or else the first. */
export function useMode<Mode extends string>(game: string, modes: [Mode, ...Mode[]]): Mode {
  const named = (name: unknown): Mode | undefined => modes.find((mode) => mode === name);
  const { path, query } = route.value;
  const mode = named(path.split("/")[1]) ?? named(preferences.peek()[`${game}Mode`]) ?? modes[0];
  useLayoutEffect(() => {
    if (route.peek().game.id !== game) return;
    if (mode !== "editor") setPreferences({ [`${game}Mode`]: mode });
    // The address then names it, so that Back leads to this mode.
    if (path !== `${game}/${mode}`) replaceRoute(`${game}/${mode}${query && `?${query}`}`);
  }, [game, path, mode]);
  return mode;
}

function gameAt(path: string): Game | undefined {
  return games.find((game) => game.id === path.split("/")[0]);
}

function readAddress(): void {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const game = gameAt(path.toLowerCase());
  if (!game) {
    if (path) notify("There is no game at that address, so here is the one you played last.");
    replaceRoute((gameAt(preferences.value.lastGame) ?? games[0]).id);
    return;
  }
  setPreferences({ lastGame: game.id });
  document.documentElement.dataset.game = game.id; // For `vite/scope.js`.
  document.title = `${game.name} · Gridbox`;
  route.value = { game, path: path.toLowerCase(), query };
}
