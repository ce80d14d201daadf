import type { Area, MinimapData } from "@core/classic";
import type { JSX } from "preact";
import { useElementEffect } from "../../shell/effects";
import { t } from "../../shell/messages";
import { POWER_COLOR } from "../art/buildings";
import type { WorldStore } from "../store";
import { colors, dark, dusk, light } from "./colors";
import { CanvasDrawer } from "./drawer";
import { BYTES_PER_CELL } from "./frame";
import { paintCells } from "./ground";
import "./minimap.css";

const REFRESH_MS = 120;

/** Shows the whole network while part of it is off screen. Pressing it moves the camera there. */
export function Minimap({ store }: { store: WorldStore }): JSX.Element {
  const box = useElementEffect(store, attach);
  return (
    <div ref={box} class="minimap" hidden role="img" aria-label={t("graph.map.minimap")}>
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

/**
 * Keeps the minimap up to date. Its picture is slow to make, so panning only moves the viewport
 * box.
 */
function attach(store: WorldStore, box: HTMLDivElement, signal: AbortSignal): () => void {
  const [canvas, frame] = [...box.children] as [HTMLCanvasElement, HTMLElement];
  let shown: MinimapData | undefined;
  let isStale = true;
  let timer: number | undefined;

  const refresh = (): void => {
    timer = undefined;
    if (isStale || !shown) shown = paint(canvas, store.core.call("getMinimap", {}));
    isStale = false;
    const { origin, zoom, side, structs } = shown;
    const { low, high } = store.core.call("getVisibleArea", {});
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

  const repaint = (): void => {
    isStale = true;
    schedule();
  };
  // The picture is out of date after an event, and when the world or its beacons have changed.
  let contents = "";
  const unsubscribe = store.now.subscribe(({ cause, events, structs, beacons }) => {
    const previous = contents;
    contents = JSON.stringify([structs, beacons]);
    const isNewWorld = cause === "load" || cause === "resume";
    if (isNewWorld || events.length > 0 || contents !== previous) repaint();
  });
  canvas.oncontextrestored = repaint;
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

function paint(canvas: HTMLCanvasElement, header: MinimapData): MinimapData {
  const { side, zoom, origin, ground, beacons, data } = header;
  const cells = new Uint8Array(data);
  const classicTheme = matchMedia("(prefers-color-scheme: dark)").matches ? dark : light;
  const theme = beacons.length > 0 ? dusk : classicTheme;
  canvas.width = canvas.height = side;
  const context = canvas.getContext("2d");
  if (!context) return header;
  const draw = new CanvasDrawer(context, theme, zoom, 1);
  paintCells(draw, ground, cells);
  const cell = zoom * ground.tilesPerCell;

  // A struct is smaller than a pixel here, so it is drawn as a larger dot.
  const dot = Math.max(cell, side / 32);
  context.fillStyle = theme === dusk ? theme.ink : colors.active;
  for (let i = 0; ground.tilesPerCell === 1 && i < ground.columns * ground.rows; i++) {
    if (!cells[BYTES_PER_CELL * i + 1]) continue;
    const [x, y] = [(i % ground.columns) + 0.5, Math.floor(i / ground.columns) + 0.5];
    context.fillRect(ground.x + x * cell - dot / 2, ground.y + y * cell - dot / 2, dot, dot);
  }

  for (const { tile, isLit } of beacons) {
    const [x, y] = [(tile.x - origin.x) * zoom, (tile.y - origin.y) * zoom];
    draw.disc(x, y, side / 30, isLit ? POWER_COLOR : theme.blank);
    draw.ink(theme.ink, side / 80).ring(x, y, side / 30);
  }
  return header;
}
