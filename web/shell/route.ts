import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type PlainMessageId, t } from "./messages";
import { notify } from "./notices";
import { preferences, setPreferences } from "./storage/preferences";
import type { AnyStore } from "./store";
import { noteAddress } from "./ui/back-button";

/** A game's entry in the site's list of games. */
export interface GameEntry {
  /** The first segment of the game's routes, such as "spill". */
  id: string;
  /** It is in `shell.json`, because the header shows it before the game's messages have loaded. */
  name: Extract<PlainMessageId, `shell.${string}`>;
  /** A few words for Home, which lists only the entries that have them. */
  summary?: PlainMessageId;
  /** The icon's SVG paths and their colours, in a 32×32 view box. */
  icon: [path: string, fill: string][];
  /** The files of the catalogue that its first screen needs. By default, all of them. */
  messages?: string[];
  load: () => Promise<ScreenModule>;
}

/** The code of a screen. `start` opens its saves, and returns the component that shows it. */
export interface ScreenModule {
  start(): ComponentType | Promise<ComponentType>;
}

/** A parsed URL fragment of the form `#/path?query`. */
export interface Route {
  game: GameEntry;
  path: string;
  query: string;
}

// `followAddress` sets these before the first render.
export let games: [GameEntry, ...GameEntry[]];
export let route: Signal<Route>;
let pages: GameEntry[];

/** A page has a route like a game's, but it is not listed, and a visit with no route never opens it. */
export function followAddress(all: typeof games, otherPages: GameEntry[]): void {
  pages = otherPages;
  games = all;
  route = signal({ game: all[0], path: all[0].id, query: "" });
  addEventListener("hashchange", readAddress);
  readAddress();
}

/** Returns the entry that the address will open. Unlike `route`, it works before the app starts. */
export function gameInAddress(all: typeof games, otherPages: GameEntry[]): GameEntry {
  const wanted = [parseAddress().path.split("/")[0], preferences.peek().lastGame];
  return (
    wanted.flatMap((name) => [...all, ...otherPages].filter(({ id }) => id === name))[0] ?? all[0]
  );
}

/** Changes the address without adding to the history. */
export function replaceRoute(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  noteAddress();
  readAddress();
}

/** Returns the absolute URL of a route, for sharing. */
export function linkTo(path: string, query?: string): string {
  return `${location.origin}${location.pathname}#/${path}${query ? `?${query}` : ""}`;
}

/**
 * If the route is `at` and has a query, opens that as a link. The query is then removed from the
 * URL, so that a reload continues the game and does not open the link again.
 */
export function useLink(at: string, store: Pick<AnyStore, "openLink">): void {
  const { path, query } = route.value;
  useLayoutEffect(() => {
    if (path !== at || !query) return;
    store.openLink(query);
    replaceRoute(at);
  }, [at, path, query]);
}

/** Returns the game's mode: the one in the URL, or else the one last played, or else the first. */
export function useMode<Mode extends string>(game: string, modes: [Mode, ...Mode[]]): Mode {
  const named = (name: unknown): Mode | undefined => modes.find((mode) => mode === name);
  const { path, query } = route.value;
  const mode = named(path.split("/")[1]) ?? named(preferences.peek()[`${game}Mode`]) ?? modes[0];
  useLayoutEffect(() => {
    if (route.peek().game.id !== game) return;
    if (mode !== "editor") setPreferences({ [`${game}Mode`]: mode });
    // Put the mode in the URL, so that the browser's Back button returns to this mode.
    if (path !== `${game}/${mode}`) replaceRoute(`${game}/${mode}${query && `?${query}`}`);
  }, [game, path, mode]);
  return mode;
}

/** Returns the game that was played last. */
export function lastGame(): GameEntry {
  return games.find(({ id }) => id === preferences.value.lastGame) ?? games[0];
}

function gameAt(path: string): GameEntry | undefined {
  return [...games, ...pages].find((game) => game.id === path.split("/")[0]);
}

function parseAddress(): Omit<Route, "game"> {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { path: path.toLowerCase(), query };
}

function readAddress(): void {
  const { path, query } = parseAddress();
  const game = gameAt(path);
  if (!game) {
    if (path) notify(t("shell.noSuchAddress"));
    replaceRoute(lastGame().id);
    return;
  }
  if (games.includes(game)) setPreferences({ lastGame: game.id });
  document.documentElement.dataset.game = game.id; // Selects the game's styles (`vite/scope.js`).
  route.value = { game, path, query };
}
