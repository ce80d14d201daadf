import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { FrameLoop, prefersStillness } from "../../shell/motion";
import { watchSize } from "../../shell/viewport";
import type { Store } from "../store";
import { MapInput } from "./input";
import "./map.css";
import { Painter } from "./painter";

const PHASE_MS = 1400;
const KEY_PAN_PIXELS = 64;
const KEY_ZOOM = 1.25;

export function WorldMap({ store }: { store: Store }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? attach(store, canvas.current) : undefined), [store]);

  const pan = (x: number, y: number) => (): void =>
    store.send("pan", { x: x * KEY_PAN_PIXELS, y: y * KEY_PAN_PIXELS });
  const zoom = (factor: number) => (): void => {
    const { clientWidth = 0, clientHeight = 0 } = canvas.current ?? {};
    store.send("zoom", { x: clientWidth / 2, y: clientHeight / 2, factor });
  };
  useHotkeys({
    arrowleft: pan(1, 0),
    arrowright: pan(-1, 0),
    arrowup: pan(0, 1),
    arrowdown: pan(0, -1),
    "+": zoom(KEY_ZOOM),
    "=": zoom(KEY_ZOOM),
    "-": zoom(1 / KEY_ZOOM),
  });

  return (
    <canvas ref={canvas} class="map" role="img" aria-label="The map of structs and connections" />
  );
}

/** Runs the world and has it painted, for as long as it is on screen. Returns the way to stop. */
function attach(store: Store, canvas: HTMLCanvasElement): () => void {
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  const painter = new Painter(canvas);
  let size = { width: 0, height: 0 };
  let phase = 0.4;

  const loop = new FrameLoop((now) => {
    const isBehind = store.advance();
    store.refreshView();
    const { paused } = store.view.peek();
    if (!paused && !prefersStillness()) phase = (now / PHASE_MS) % 1;
    // A slow painter drops frames, and never falls behind.
    if (painter.busy) return true;
    const look = { ...size, ratio: devicePixelRatio, isDark: darkTheme.matches, phase };
    void painter.paint(...store.frame(), look);
    return isBehind || !paused;
  });

  const stop = new AbortController();
  const wake = (): void => loop.wake();
  store.changes.addEventListener("change", wake, { signal: stop.signal });
  new MapInput(canvas, store, stop.signal);
  darkTheme.addEventListener("change", wake, { signal: stop.signal });
  const unwatch = watchSize(canvas, (width, height) => {
    size = { width, height };
    store.send("resize", { x: width, y: height });
  });

  return () => {
    stop.abort();
    unwatch();
    loop.stop();
    painter.stop();
  };
}
