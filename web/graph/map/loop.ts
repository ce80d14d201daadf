import { transfer } from "comlink";
import { t } from "../../shell/messages";
import { FrameLoop, prefersReducedMotion } from "../../shell/motion";
import { notify } from "../../shell/notices";
import { watchSize } from "../../shell/viewport";
import { connect } from "../../shell/worker";
import type { WorldStore } from "../store";
import { MapInput } from "./input";
import type { PainterWorker } from "./painter.worker";

const CYCLE_MS = 1400;
const USUAL_TEXT_SIZE = 16;

/** The map stays animated for this long after the player's last input. */
const ANIMATE_MS = 15_000;

/**
 * With reduced motion, nothing is animated, and the map is painted after a change or at this
 * interval.
 */
const STILL_PAINT_MS = 250;

/**
 * After the animation has stopped, the map is painted at this interval while the world keeps
 * changing.
 */
const IDLE_PAINT_MS = 1000;

/** Advances the world and paints the map on each frame. Returns a function that stops it. */
export function runMap(
  store: WorldStore,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): () => void {
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  // A worker paints the map. Without a GPU, filling a large canvas takes most of a frame, which would
  // make the page slow to respond.
  const painter = connect<PainterWorker>(
    new Worker(new URL("./painter.worker.ts", import.meta.url), { type: "module" }),
    () => notify(t("graph.map.failed"), { lasting: true }),
  );
  const offscreen = canvas.transferControlToOffscreen();
  void painter.remote.adopt(transfer(offscreen, [offscreen]));
  let isPainting = false;
  let size = { width: 0, height: 0, textScale: 1 };
  let cycles = 0.4;
  let animateUntil = 0;
  let nextStillPaint = 0;
  let idleTimer = 0;

  const loop = new FrameLoop((now) => {
    clearTimeout(idleTimer);
    const isBehind = store.advance();
    store.refreshIfStale();
    const { paused, isIdle } = store.now.peek();
    const isAnimating = !paused && now < animateUntil;
    const time = isAnimating && !prefersReducedMotion() ? now : undefined;
    if (time !== undefined) cycles = time / CYCLE_MS;
    // If the painter is still busy, this frame is skipped instead of queued.
    if (isPainting) return true;
    if (isAnimating && prefersReducedMotion() && now < nextStillPaint) return true;
    nextStillPaint = now + STILL_PAINT_MS;
    const options = {
      ...size,
      ratio: devicePixelRatio,
      isDark: darkTheme.matches,
      cycles,
      time,
      fullLabel: t("graph.map.full"),
    };
    const frame = store.core.call("getFrame", {});
    isPainting = true;
    void painter.remote.paint(transfer(frame, [frame.data]), options).finally(() => {
      isPainting = false;
    });
    if (isBehind || isAnimating) return true;
    if (!paused && !isIdle) idleTimer = setTimeout(() => loop.wake(), IDLE_PAINT_MS);
    return false;
  });

  const wake = (): void => {
    animateUntil = performance.now() + ANIMATE_MS;
    nextStillPaint = 0;
    loop.wake();
  };
  store.changes.addEventListener("change", wake, { signal });
  darkTheme.addEventListener("change", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  new MapInput(canvas, store, signal);
  watchSize(canvas, signal, (width, height) => {
    const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    size = { width, height, textScale: textSize / USUAL_TEXT_SIZE };
    store.resize({ x: width, y: height });
  });

  return () => {
    clearTimeout(idleTimer);
    loop.stop();
    painter.stop();
  };
}
