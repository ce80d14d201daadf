import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../shell/motion";
import type { Store } from "../store";

/** The whole film takes about this long, but no frame is shown for longer than the second figure. */
const FILM_MS = 9000;
const LONGEST_FRAME_MS = 900;

/** A moment to see which beacon it was, before the film starts by itself. */
const FIRST_WAIT_MS = 1800;

/** Plays a lost run's frames on the map. `frame` is the one on show. */
export function useTimeLapse(store: Store, frames: number): { frame?: number; toggle: () => void } {
  const [frame, setFrame] = useState<number>();

  useEffect(() => {
    if (store.now.peek().tick === store.loadedTick || prefersStillness()) return;
    const start = (): unknown =>
      store.now.peek().goal?.run?.showsRescue || setFrame((now) => now ?? 0);
    const timer = setTimeout(start, FIRST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [store]);

  useEffect(() => {
    if (frame === undefined) return;
    store.stream("showFrame", { index: frame });
    const next = (): void => setFrame(frame + 1 < frames ? frame + 1 : undefined);
    const timer = setTimeout(next, Math.min(LONGEST_FRAME_MS, FILM_MS / frames));
    return () => {
      clearTimeout(timer);
      store.stream("showFrame", { index: null });
    };
  }, [store, frame, frames]);

  return { frame, toggle: () => setFrame(frame === undefined ? 0 : undefined) };
}
