import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BYTES_PER_CELL, type MinimapHeader } from "../protocol";
import type { Store } from "../store";
import { dark, light, meaning } from "./colors";
import { pictureOf } from "./ground";
import "./minimap.css";

/** It need not keep up with every frame, and a large world makes it costly. */
const REFRESH_MS = 150;

/** The whole network, while some of it is off the screen. A press on it moves the camera there. */
export function Minimap({ store }: { store: Store }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? attach(store, canvas.current) : undefined), [store]);
  return <canvas ref={canvas} class="minimap" hidden role="img" aria-label="Minimap" />;
}

function attach(store: Store, canvas: HTMLCanvasElement): () => void {
  const stop = new AbortController();
  let shown: MinimapHeader | null = null;
  let timer: number | undefined;

  const refresh = (): void => {
    timer = undefined;
    const [header, cells] = store.minimap();
    shown = header;
    canvas.hidden = !header;
    if (header) paint(canvas, header, new Uint8Array(cells));
  };
  const schedule = (): void => {
    timer ??= setTimeout(refresh, REFRESH_MS);
  };

  const steer = (event: PointerEvent): void => {
    if (!shown || event.buttons === 0) return;
    canvas.setPointerCapture(event.pointerId);
    const tiles = shown.side / shown.zoom / canvas.clientWidth;
    const { x, y } = shown.origin;
    store.send("lookAt", { x: x + event.offsetX * tiles, y: y + event.offsetY * tiles });
  };
  canvas.addEventListener("pointerdown", steer, { signal: stop.signal });
  canvas.addEventListener("pointermove", steer, { signal: stop.signal });
  store.changes.addEventListener("change", schedule, { signal: stop.signal });
  const unsubscribe = store.view.subscribe(schedule);
  return () => {
    stop.abort();
    unsubscribe();
    clearTimeout(timer);
  };
}

function paint(canvas: HTMLCanvasElement, header: MinimapHeader, cells: Uint8Array): void {
  const {
    side,
    zoom,
    ground,
    beacons,
    window: [from, to],
  } = header;
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? dark : light;
  canvas.width = canvas.height = side;
  const context = canvas.getContext("2d");
  const picture = new OffscreenCanvas(ground.columns, ground.rows);
  if (!context) return;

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
  for (const { x, y, isLit } of beacons) {
    context.fillStyle = isLit ? meaning.lit : theme.blank;
    context.beginPath();
    context.arc(x, y, side / 30, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  context.strokeStyle = meaning.query;
  context.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
}
