import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { today } from "../shell/calendar";
import { Loader } from "../shell/loader";
import { replaceRoute, route } from "../shell/route";
import { pathOf } from "./modes/paths";
import { Screen } from "./screen";
import type { Store } from "./store";

/** Keeps the address and the mode in step. */
export function Router({ store }: { store: Store }): JSX.Element {
  const { path, query } = route.value;
  const { mode } = store.now.value;
  const isArriving = useRef(true);
  const isPlaying = (): boolean =>
    route.peek().game.id === "spill" && route.peek().path !== pathOf("editor");

  useLayoutEffect(() => {
    if (isPlaying()) follow(store, path, query, isArriving.current);
    isArriving.current = false;
  }, [store, path, query]);

  // A link leaves the address once it is open, so that a reload resumes.
  useLayoutEffect(() => {
    if (isPlaying()) replaceRoute(pathOf(store.now.peek().mode));
  }, [store, path, query, mode]);

  if (path !== pathOf("editor")) return <Screen store={store} />;
  return <Loader id={path} load={async () => (await import("./editor")).start(store)} />;
}

/** The bare route resumes the mode last played when the game opens, and means free play after. */
function follow(store: Store, path: string, query: string, isArriving: boolean): void {
  const { mode } = store.now.peek();
  const quietly = { quiet: true };
  if (path === pathOf("daily")) {
    store.send("openDaily", { today: today() }, quietly);
  } else if (path === pathOf("ladder")) {
    if (mode !== "ladder") store.send("openLadder", {}, quietly);
  } else if (query) {
    store.openLink(query);
  } else if (!isArriving && mode !== "free") {
    store.send("openFreePlay", {}, quietly);
  }
}
