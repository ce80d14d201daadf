import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onNewDay } from "../shell/calendar";
import { Loader } from "../shell/loader";
import { replaceRoute, route } from "../shell/route";
import { dailyPath, openDaily } from "../shell/today/link";
import { pathOf } from "./modes/paths";
import { Screen } from "./screen";
import { useInbox } from "./solver/inbox";
import type { Store } from "./store";

/** The screens that load when they are first opened, by path. */
const laterScreens: Record<string, () => Promise<{ start(game: Store): Promise<ComponentType> }>> =
  {
    [pathOf("editor")]: () => import("./editor"),
    [pathOf("solve")]: () => import("./solver"),
    [pathOf("puzzles")]: () => import("./puzzles"),
  };

/** Keeps the address and the mode in step. */
export function Router({ store }: { store: Store }): JSX.Element {
  const { path, query } = route.value;
  const { mode, daily } = store.now.value;
  const isArriving = useRef(true);
  const isPlaying = (): boolean =>
    route.peek().game.id === "spill" && !laterScreens[route.peek().path];
  useInbox();

  useLayoutEffect(() => {
    if (isPlaying()) follow(store, path, query, isArriving.current);
    isArriving.current = false;
  }, [store, path, query]);

  // A link leaves the address once it is open, so that a reload resumes. A past day that was asked
  // for stays in it, since without one the address means today.
  useLayoutEffect(() => {
    const { mode, daily, cause } = store.now.peek();
    const wasAskedFor = cause === "resume" || new URLSearchParams(query).has("day");
    const isPast = mode === "daily" && daily?.isPast && wasAskedFor;
    if (isPlaying()) replaceRoute(isPast ? dailyPath("spill", daily.day) : pathOf(mode));
  }, [store, path, query, mode, daily?.day]);

  // A tab that was left open overnight moves on to the new daily board, but not in mid-game.
  useLayoutEffect(
    () =>
      onNewDay(() => {
        const { mode, game } = store.now.peek();
        const isIdle = game.moves === 0 || game.status !== "playing";
        if (mode === "daily" && isIdle) openDaily(store, "", { quiet: true });
      }),
    [store],
  );

  const later = laterScreens[path];
  if (!later) return <Screen store={store} />;
  return <Loader key={path} id={path} load={async () => (await later()).start(store)} />;
}

/** The bare route resumes the mode last played when the game opens, and means free play after. */
function follow(store: Store, path: string, query: string, isArriving: boolean): void {
  const { mode } = store.now.peek();
  const quietly = { quiet: true };
  if (path === pathOf("daily")) {
    openDaily(store, query, { quiet: !query });
  } else if (path === pathOf("ladder")) {
    if (mode !== "ladder") store.send("openLadder", {}, quietly);
  } else if (query) {
    store.openLink(query);
  } else if (!isArriving && mode !== "free") {
    store.send("openFreePlay", {}, quietly);
  }
}
