import { useLayoutEffect } from "preact/hooks";
import { useListener } from "../shell/effects";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";

const SAVE_EVERY_MS = 4000;

/** For as long as a world is on screen: saves it, plays its sounds, and notes absences. */
export function usePresence(store: Store): void {
  useListener(document, "visibilitychange", () => document.hidden && store.leave());
  useListener(window, "pagehide", () => store.leave());
  useLayoutEffect(() => {
    // If two windows are open, only the focused one saves.
    const timer = setInterval(() => document.hasFocus() && store.saveTime(), SAVE_EVERY_MS);
    return () => {
      clearInterval(timer);
      store.leave();
    };
  }, [store]);

  useLayoutEffect(
    () =>
      store.onEvent((topic, { events, absence, piece }) => {
        const isCatchingUp = absence !== null && absence.ticksRun < absence.ticks;
        // Of several things that happen at once, only the last is heard.
        if (topic === events.at(-1) && !isCatchingUp) playSoundFor(topic, piece);
      }),
    [store],
  );
}
