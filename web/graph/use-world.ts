import { useLayoutEffect } from "preact/hooks";
import { useListener } from "../shell/effects";
import { playSound } from "./sounds";
import type { WorldStore } from "./store";

const SAVE_EVERY_MS = 4000;

/** While a world is on screen, saves it regularly, plays its sounds, and notices the player leaving. */
export function useWorld(store: WorldStore, isMuted = (): boolean => false): void {
  useListener(document, "visibilitychange", () => document.hidden && store.leave());
  useListener(window, "pagehide", () => store.leave());

  useLayoutEffect(() => {
    // If two windows are open, only the focused one saves.
    const timer = setInterval(() => document.hasFocus() && store.saveIfTimePassed(), SAVE_EVERY_MS);
    // If several events happen at once, only the last one makes a sound.
    const stopSounds = store.onEvent((event, { events, piece }) => {
      if (event === events.at(-1) && !isMuted()) playSound(event.type, piece);
    });
    return () => {
      clearInterval(timer);
      stopSounds();
      store.leave();
    };
  }, [store]);
}
