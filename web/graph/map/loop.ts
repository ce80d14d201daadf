import { FrameLoop, prefersStillness } from "../../shell/motion";
import { watchSize } from "../../shell/viewport";
import type { Store } from "../store";
import { MapInput } from "./input";
import { Painter } from "./painter";

const PHASE_MS = 1400;

/** The marks keep moving for this long after the player last did something. */
const LIVELY_MS = 15_000;

/** With reduced motion the marks stand still. The map is then painted after a change, or this often. */
const STILL_PAINT_MS = 250;

/** Once the player is idle, the map is repainted this often, until the world stops changing. */
const GLANCE_MS = 1000;

/** Runs the world and has it painted, for as long as it is on screen. Returns the way to stop. */
export function runMap(store: Store, canvas: HTMLCanvasElement, signal: AbortSignal): () => void {
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  const painter = new Painter(canvas);
  let size = { width: 0, height: 0 };
  let phase = 0.4;
  let livelyUntil = 0;
  let nextStillPaint = 0;
  let glance = 0;

  const loop = new FrameLoop((now) => {
    clearTimeout(glance);
    const isBehind = store.advance();
    store.refresh();
    const { paused, isSettled } = store.now.peek();
    const isLively = !paused && now < livelyUntil;
    if (isLively && !prefersStillness()) phase = (now / PHASE_MS) % 1;
    // While the painter is busy, frames are skipped and not queued.
    if (painter.busy) return true;
    if (isLively && prefersStillness() && now < nextStillPaint) return true;
    nextStillPaint = now + STILL_PAINT_MS;
    const look = { ...size, ratio: devicePixelRatio, isDark: darkTheme.matches, phase };
    void painter.paint(store.core.call("getFrame", {}), look);
    if (isBehind || isLively) return true;
    if (!paused && !isSettled) glance = setTimeout(() => loop.wake(), GLANCE_MS);
    return false;
  });

  const wake = (): void => {
    livelyUntil = performance.now() + LIVELY_MS;
    nextStillPaint = 0;
    loop.wake();
  };
  store.changes.addEventListener("change", wake, { signal });
  darkTheme.addEventListener("change", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  new MapInput(canvas, store, signal);
  watchSize(canvas, signal, (width, height) => {
    size = { width, height };
    store.resize({ x: width, y: height });
  });

  return () => {
    clearTimeout(glance);
    loop.stop();
    painter.stop();
  };
}
