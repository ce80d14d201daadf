import { meaning } from "./colors";
import type { Frame, Shape } from "./frame";
import { arrowhead } from "./network";
import type { Pen } from "./pen";
import { brief, outline, paintBeacon, paintProspect, paintTimer, radiusAt } from "./structs";

/** Goes under the network: the tiles in range or covered, a hint's region, and what keeps a beacon dark. */
export function paintUnderlays(pen: Pen, frame: Frame): void {
  const { context } = pen;
  context.fillStyle = meaning.inRange;
  context.globalAlpha = 0.5;
  frame.each("inRange", (row) => context.fillRect(...pen.tiles(row)));
  context.fillStyle = meaning.building;
  context.globalAlpha = 0.3;
  frame.each("covered", (row) => context.fillRect(...pen.tiles(row)));
  context.globalAlpha = 0.6;
  frame.each("region", ({ ax, ay, value: tiles }) => {
    pen.disc(ax, ay, tiles * pen.zoom, `${meaning.guideStart}50`);
    pen.ink(meaning.guideStart, 3).ring(ax, ay, tiles * pen.zoom);
  });
  frame.each("blame", ({ ax, ay, bx, by }) => {
    if (ax === bx && ay === by) pen.disc(ax, ay, Math.max(8, 0.9 * pen.zoom), meaning.blame);
    else pen.ink(meaning.blame, Math.max(8, 0.55 * pen.zoom)).line(ax, ay, bx, by);
  });
  context.globalAlpha = 1;
}

/** The beacons, the query, what the pointer is about to do, and the guide. */
export function paintOverlays(pen: Pen, frame: Frame, phase: number): void {
  const { context, theme, zoom } = pen;
  const radius = radiusAt(zoom);

  frame.each("prospect", (shape) => paintProspect(pen, shape));
  frame.each("timer", (shape) => paintTimer(pen, shape, phase));
  frame.each("beacon", (shape) => paintBeacon(pen, shape, phase));
  frame.each("selection", (area) => box(pen, area, meaning.active));
  frame.each("plannedLine", (shape) => {
    pen.ink(theme.ink, 2, [5, 4]).line(shape.ax, shape.ay, shape.bx, shape.by);
    arrowhead(pen, shape, theme.ink);
  });
  frame.each("plan", ({ ax, ay, bx: kind, value: fits }) => {
    outline(pen, ax, ay, kind);
    context.fillStyle = fits ? theme.blank : meaning.query;
    context.fill();
    pen.ink(theme.ink, 1.5, [4, 2]).context.stroke();
  });
  frame.each("queried", ({ ax, ay }) => {
    const half = Math.max(8, 0.56 * zoom);
    context.lineJoin = "miter";
    pen.ink(meaning.query, 3);
    context.strokeRect(
      Math.round(ax - half),
      Math.round(ay - half),
      Math.round(2 * half),
      Math.round(2 * half),
    );
  });
  frame.each("ghost", ({ ax, ay, bx: makes, by: kind, value: range }) => {
    pen.ink(meaning.building, 1.5, [5, 5]).ring(ax, ay, range * zoom);
    outline(pen, ax, ay, kind);
    pen.ink(theme.ink, 1.5, [4, 3]).context.stroke();
    if (makes > 0) pen.label(`+${brief(makes)}`, ax, ay - radius - 11, theme.ink, 15);
  });
  frame.each("loss", ({ ax, ay, value }) => {
    if (Math.abs(value) < 0.05 || zoom < 12) return;
    const [sign, color] = value > 0 ? ["−", meaning.query] : ["+", meaning.building];
    pen.label(`${sign}${Math.abs(value).toFixed(1)}`, ax, ay - radius - 9, color, 13);
  });
  frame.each("cable", ({ ax, ay, bx, by, value: allowed }) => {
    pen.ink(theme.ink, allowed ? 3.5 : 2, allowed ? [] : [3, 6]).line(ax, ay, bx, by);
    if (allowed) pen.ring(bx, by, radius + 6);
  });
  frame.each("doomedArea", (area) => box(pen, area, meaning.query));
  frame.each("doomedLine", ({ ax, ay, bx, by }) =>
    pen.ink(`${meaning.query}70`, 9).line(ax, ay, bx, by),
  );
  frame.each("guideRing", ({ ax, ay }) => pointAt(pen, ax, ay, phase, meaning.inRange));
  frame.each("guideDrag", (shape) => {
    demonstrateDrag(pen, shape, phase);
    if (!frame.hasTerrain) return;
    pointAt(pen, shape.ax, shape.ay, phase, meaning.guideStart);
    pointAt(pen, shape.bx, shape.by, phase, meaning.inRange);
  });
  frame.each("cursor", ({ ax, ay, bx, by }) => {
    const half = Math.max(9, 0.5 * zoom);
    for (const [color, width] of [
      [theme.blank, 6],
      [theme.ink, 3],
    ] as const) {
      pen.ink(color, width).context.strokeRect(ax - half, ay - half, 2 * half, 2 * half);
    }
    if (ax !== bx || ay !== by) pen.ink(theme.ink, 2, [4, 4]).ring(bx, by, half + 4);
  });
  context.setLineDash([]);
}

function box(pen: Pen, area: Shape, color: string): void {
  pen.context.fillStyle = `${color}30`;
  pen.context.fillRect(...pen.tiles(area));
  pen.ink(color, 1.5, [5, 4]).context.strokeRect(...pen.tiles(area));
}

function pointAt(pen: Pen, x: number, y: number, phase: number, color: string): void {
  const radius = Math.max(18, 0.62 * pen.zoom);
  pen.disc(x, y, radius, `${color}40`);
  pen.ink(color, 3).ring(x, y, radius);
  pen.context.globalAlpha = 1 - phase;
  pen.ring(x, y, radius + 20 * phase);
  pen.context.globalAlpha = 1;
}

/** A fingertip that slides from one struct to the other. */
function demonstrateDrag(pen: Pen, { ax, ay, bx, by }: Shape, phase: number): void {
  const along = phase * phase * (3 - 2 * phase);
  const [x, y] = [ax + (bx - ax) * along, ay + (by - ay) * along];
  pen.ink(pen.theme.ink, 2, [2, 6]).line(ax, ay, bx, by);
  pen.disc(x, y, 15, `${meaning.inRange}a0`);
  pen.ink(pen.theme.ink, 2).ring(x, y, 15);
}
