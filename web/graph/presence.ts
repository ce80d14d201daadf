import { useLayoutEffect } from "preact/hooks";
import { useListener } from "../shell/effects";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";

const SAVE_EVERY_MS = 4000;

/** For as long as a world is on screen: saves it, sounds it, and tells it when the player leaves. */
export function usePresence(store: Store): void {
  useListener(document, "visibilitychange", () => document.hidden && store.leave());
  useListener(window, "pagehide", () => store.leave());
  useLayoutEffect(() => {
    // Of two windows side by side, only the one in use may write.
    const timer = setInterval(() => document.hasFocus() && store.saveTime(), SAVE_EVERY_MS);
    return () => {
      clearInterval(timer);
      store.leave();
    };
  }, [store]);

  useLayoutEffect(() => {
    const first = store.now.peek();
    // Of several things that happen at once, only the last is heard.
    return store.now.subscribe((now) => {
      const [topic, { absence }] = [now.events.at(-1), now];
      const isCatchingUp = absence !== null && absence.ticksRun < absence.ticks;
      if (topic && now !== first && !isCatchingUp) playSoundFor(topic);
    });
  }, [store]);
}
