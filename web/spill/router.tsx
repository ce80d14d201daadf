import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onNewDay } from "../shell/calendar";
import { Loader } from "../shell/loader";
import { replaceRoute, route, type ScreenModule } from "../shell/route";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { dailyPath, openDaily } from "../shell/today/link";
import { pathOf } from "./modes/paths";
import { Screen } from "./screen";
import { useIncomingFiles } from "./solver/incoming-file";
import type { Store } from "./store";

/** The screens that are loaded on demand, by route. */
const lazyScreens: Record<string, () => Promise<{ start(game: Store): Promise<ComponentType> }>> = {
  [pathOf("editor")]: () => import("./editor"),
  [pathOf("solve")]: () => import("./solver"),
  [pathOf("puzzles")]: () => import("./puzzles"),
  [pathOf("duel")]: () => import("./duel"),
};

/** Renders the screen for the current route, and keeps the URL and the game's mode in sync. */
export function Router({ store }: { store: Store }): JSX.Element {
  const { path, query } = route.value;
  const { mode, daily, intro } = store.now.value;
  const isArriving = useRef(true);
  const followed = useRef<string>(undefined);
  const isPlaying = (): boolean =>
    route.peek().game.id === "spill" && !lazyScreens[route.peek().path];
  useIncomingFiles();

  useLayoutEffect(() => {
    // On first load, plain `#/spill` returns to the solver or the puzzles, if that was open last.
    const last = `${preferences.peek().spillScreen}`;
    const resumes = isArriving.current && path === pathOf("free") && !query && lazyScreens[last];
    if (resumes) replaceRoute(last);
    else if (isPlaying()) follow(store, path, query, isArriving.current);
    // The editor and Duel have links of their own on Home, so they are never resumed.
    const hasOwnLink = path === pathOf("editor") || path === pathOf("duel");
    if (route.peek().game.id === "spill" && !hasOwnLink) {
      setPreferences({ spillScreen: route.peek().path });
    }
    isArriving.current = false;
  }, [store, path, query]);

  // Once the introduction is over, or a link has led past it, the player is no longer new.
  useLayoutEffect(() => {
    if (!store.now.peek().intro) setPreferences({ isNewPlayer: undefined });
  }, [store, !intro]);

  // Remove an opened link's query from the URL, so that a reload continues the game. A past day
  // that the player asked for stays in the URL, because without it the route means today's board.
  useLayoutEffect(() => {
    const { mode, daily, cause } = store.now.peek();
    // Another tab may have saved while in another mode. This tab stays in its own.
    const isMovedByOtherTab =
      cause === "load" && followed.current === path && pathOf(mode) !== path;
    followed.current = path;
    if (isPlaying() && isMovedByOtherTab) return follow(store, path, query, false);
    const wasAskedFor = cause === "resume" || new URLSearchParams(query).has("day");
    const isPast = mode === "daily" && daily?.isPast && wasAskedFor;
    if (isPlaying()) replaceRoute(isPast ? dailyPath("spill", daily.day) : pathOf(mode));
  }, [store, path, query, mode, daily?.day]);

  // At midnight, switch to the new daily board, unless the player is in the middle of a game.
  useLayoutEffect(
    () =>
      onNewDay(() => {
        const { mode, game } = store.now.peek();
        const isIdle = game.moves === 0 || game.status !== "playing";
        if (mode === "daily" && isIdle) openDaily(store, "", { quiet: true });
      }),
    [store],
  );

  const later = lazyScreens[path];
  if (!later) return <Screen store={store} />;
  const load = async (): Promise<ScreenModule> => {
    const screen = await later();
    return { start: () => screen.start(store) };
  };
  return <Loader key={path} id={path} load={load} />;
}

/**
 * Switches to the mode that the route names. On first load, plain `#/spill` continues the last mode
 * played; after that it means free play.
 */
function follow(store: Store, path: string, query: string, isArriving: boolean): void {
  const { mode, daily, game } = store.now.peek();
  const quietly = { quiet: true };
  if (path === pathOf("daily")) {
    // Yesterday's board stays through a reload, for as long as it can still be finished on time.
    const isOnTime = daily?.isPast && !daily.isLate && daily.stage === "begun";
    if (!query && mode === "daily" && isOnTime && game.status === "playing") return;
    openDaily(store, query, { quiet: !query });
  } else if (path === pathOf("ladder")) {
    if (mode !== "ladder") store.send("openLadder", {}, quietly);
  } else if (query) {
    store.openLink(query);
  } else if (!isArriving && mode !== "free") {
    store.send("openFreePlay", {}, quietly);
  }
}
