import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../shell/motion";
import type { FrontierStore } from "../store";

/** The replay takes about this long in total, unless it has only a few frames. */
const REPLAY_MS = 9000;
const MAX_FRAME_MS = 900;

/** The replay starts by itself after this delay, so the player can see which beacon went out. */
const FIRST_WAIT_MS = 1800;

/** Replays a lost run on the map. `frame` is the index of the frame that is shown, if any. */
export function useReplay(
  store: FrontierStore,
  frames: number,
): { frame?: number; toggle: () => void } {
  const [frame, setFrame] = useState<number>();

  useEffect(() => {
    if (store.now.peek().tick === store.loadedTick || prefersReducedMotion()) return;
    const start = (): unknown => store.now.peek().run.showsRescue || setFrame((now) => now ?? 0);
    const timer = setTimeout(start, FIRST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [store]);

  useEffect(() => {
    if (frame === undefined) return;
    const show = (index: number | null): void =>
      store.showOnMap(store.core.call("showReplayFrame", { index }));
    show(frame);
    const next = (): void => setFrame(frame + 1 < frames ? frame + 1 : undefined);
    const timer = setTimeout(next, Math.min(MAX_FRAME_MS, REPLAY_MS / frames));
    return () => {
      clearTimeout(timer);
      show(null);
    };
  }, [store, frame, frames]);

  return { frame, toggle: () => setFrame(frame === undefined ? 0 : undefined) };
}
