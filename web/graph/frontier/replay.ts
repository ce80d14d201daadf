import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../shell/motion";
import type { FrontierStore } from "../store";

/** The replay takes about this long in total, unless it has only a few frames. */
const REPLAY_MS = 9000;
const MAX_FRAME_MS = 900;

/** The replay starts by itself after this delay, so the player can see which beacon went out. */
const FIRST_WAIT_MS = 1800;

export interface Replay {
  /** The index of the frame that is shown, if any. */
  frame?: number;
  toggle: () => void;
}

/** Replays a lost run on the map. A run has frames only once it is lost. */
export function useReplay(store: FrontierStore): Replay {
  const { run, diagnosis } = store.now.value;
  const frames = run.frames.length;
  const canPlay = frames > 0 && !diagnosis;
  const [frame, setFrame] = useState<number>();

  useEffect(() => {
    setFrame(undefined);
    if (!canPlay || store.now.peek().tick === store.loadedTick || prefersReducedMotion()) return;
    const start = (): unknown => store.now.peek().run.showsRescue || setFrame((now) => now ?? 0);
    const timer = setTimeout(start, FIRST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [store, canPlay]);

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
