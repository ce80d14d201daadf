import type { Area, MinimapData } from "@core/graph";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useAttached } from "../../shell/effects";
import type { Store } from "../store";
import { dark, light, meaning } from "./colors";
import { BYTES_PER_CELL } from "./frame";
import { pictureOf } from "./ground";
import "./minimap.css";

const REFRESH_MS = 120;

/** The whole network, while some of it is off the screen. A press on it moves the camera there. */
export function Minimap({ store }: { store: Store }): JSX.Element {
  const box = useAttached(store, attach);
  return (
    <div ref={box} class="minimap" hidden role="img" aria-label="Minimap">
      <canvas />
      <span />
    </div>
  );
}

function holds(outer: Area, inner: Area): boolean {
  return (["x", "y"] as const).every(
    (axis) => outer.low[axis] <= inner.low[axis] && outer.high[axis] >= inner.high[axis],
  );
}

/** A large world's picture is costly, so panning moves only the frame on it. */
function attach(store: Store, box: HTMLDivElement, signal: AbortSignal): () => void {
  const [canvas, frame] = [...box.children] as [HTMLCanvasElement, HTMLElement];
  let shown: MinimapData | undefined;
  let isStale = true;
  let timer: number | undefined;

  const refresh = (): void => {
    timer = undefined;
    if (isStale || !shown) shown = paint(canvas, store.core.call("getMinimap", {}));
    isStale = false;
    const { origin, zoom, side, structs } = shown;
    const { low, high } = store.core.call("getWindow", {});
    const percent = (tiles: number): string => `${(100 * tiles * zoom) / side}%`;
    box.hidden = holds({ low, high }, structs);
    Object.assign(frame.style, {
      left: percent(low.x - origin.x),
      top: percent(low.y - origin.y),
      width: percent(high.x - low.x),
      height: percent(high.y - low.y),
    });
  };
  const schedule = (): void => {
    timer ??= setTimeout(refresh, REFRESH_MS);
  };

  const steer = (event: PointerEvent): void => {
    if (!shown || event.buttons === 0) return;
    box.setPointerCapture(event.pointerId);
    const tiles = shown.side / shown.zoom / box.clientWidth;
    const { x, y } = shown.origin;
    store.stream("lookAt", { x: x + event.offsetX * tiles, y: y + event.offsetY * tiles });
  };
  box.addEventListener("pointerdown", steer, { signal });
  box.addEventListener("pointermove", steer, { signal });
  store.changes.addEventListener("change", schedule, { signal });

  // Every edit leaves a message in the log, so a new message means that the picture is stale.
  const contents = computed(() => {
    const { log, structs, goal } = store.now.value;
    return JSON.stringify([log.at(-1), structs, goal?.beacons]);
  });
  const repaint = (): void => {
    isStale = true;
    schedule();
  };
  const unsubscribe = contents.subscribe(repaint);
  canvas.oncontextrestored = repaint;
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

function paint(canvas: HTMLCanvasElement, header: MinimapData): MinimapData {
  const { side, zoom, origin, ground, beacons, data } = header;
  const cells = new Uint8Array(data);
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? dark : light;
  canvas.width = canvas.height = side;
  const context = canvas.getContext("2d");
  const picture = new OffscreenCanvas(ground.columns, ground.rows);
  if (!context) return header;

  picture.getContext("2d")?.putImageData(pictureOf(ground, cells, theme), 0, 0);
  const cell = zoom * ground.tilesPerCell;
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, ground.x, ground.y, ground.columns * cell, ground.rows * cell);

  // One struct is less than a pixel here, so a sparse network needs larger dots.
  const dot = Math.max(cell, side / 32);
  context.fillStyle = meaning.active;
  for (let i = 0; ground.tilesPerCell === 1 && i < ground.columns * ground.rows; i++) {
    if (!cells[BYTES_PER_CELL * i + 1]) continue;
    const [x, y] = [(i % ground.columns) + 0.5, Math.floor(i / ground.columns) + 0.5];
    context.fillRect(ground.x + x * cell - dot / 2, ground.y + y * cell - dot / 2, dot, dot);
  }

  context.strokeStyle = theme.ink;
  context.lineWidth = side / 80;
  for (const { tile, isLit } of beacons) {
    const [x, y] = [(tile.x - origin.x) * zoom, (tile.y - origin.y) * zoom];
    context.fillStyle = isLit ? meaning.lit : theme.blank;
    context.beginPath();
    context.arc(x, y, side / 30, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  return header;
}
