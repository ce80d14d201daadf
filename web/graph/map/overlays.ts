import { arrowhead } from "./arrowhead";
import { radiusAt, shortRate } from "./classic/structs";
import { colors } from "./colors";
import type { CanvasDrawer } from "./drawer";
import type { Frame, Shape } from "./frame";
import { outlineRows } from "./reach";

/** Paints what lies under the network: ranges, work areas, diagnosis marks and guides. */
export function paintUnderlays(draw: CanvasDrawer, frame: Frame, phase: number): void {
  const { context } = draw;
  context.fillStyle = draw.theme.reach;
  const reach = [...frame.all("inRange"), ...frame.all("reachRow")];
  for (const row of reach) context.fillRect(...draw.tiles(row));
  if (frame.hasTerrain) outlineRows(draw, reach);
  context.fillStyle = draw.theme.workArea;
  frame.each("workArea", (row) => context.fillRect(...draw.tiles(row)));
  context.globalAlpha = 0.6;
  frame.each("reachRing", ({ ax, ay, value: tiles }) =>
    draw.ink(draw.theme.ink, 1.5, [6, 5]).ring(ax, ay, tiles * draw.zoom),
  );
  frame.each("hintRegion", ({ ax, ay, value: tiles }) => {
    draw.disc(ax, ay, tiles * draw.zoom, `${colors.guideStart}50`);
    draw.ink(colors.guideStart, 3).ring(ax, ay, tiles * draw.zoom);
  });
  frame.each("diagnosisMark", ({ ax, ay, bx, by }) => {
    if (ax === bx && ay === by) draw.disc(ax, ay, Math.max(8, 0.9 * draw.zoom), colors.diagnosis);
    else draw.ink(colors.diagnosis, Math.max(8, 0.55 * draw.zoom)).line(ax, ay, bx, by);
  });
  context.globalAlpha = 1;
  frame.each("guideRing", ({ ax, ay }) => pointAt(draw, ax, ay, phase, colors.inRange));
  frame.each("guideDrag", ({ ax, ay, bx, by }) => {
    draw.ink(draw.theme.ink, 2, [2, 6]).line(ax, ay, bx, by);
    if (frame.hasTerrain) pointAt(draw, ax, ay, phase, colors.guideStart);
  });
}

/** Paints a struct that is not there yet. `kind` is the number of its `StructKind`. */
type PlanPainter = (draw: CanvasDrawer, x: number, y: number, kind: number) => void;

/** Paints what lies over the network: markers and the preview of an action. */
export function paintOverlays(draw: CanvasDrawer, frame: Frame, paintPlan: PlanPainter): void {
  const { context, theme, zoom } = draw;
  const radius = radiusAt(zoom);
  const labelNear = (text: string, x: number, y: number, color: string, pixels: number): void => {
    const size = draw.textSize(pixels);
    // In the landscape, a label moves aside so that it hides no building.
    if (frame.hasTerrain) draw.labelBeside(text, x, y, zoom / 2, color);
    else draw.label(text, x, y - radius - 0.7 * size, color, size);
  };

  frame.each("selection", (area) => box(draw, area, colors.active));
  frame.each("plannedLine", (shape) => {
    draw.ink(theme.ink, 2, [5, 4]).line(shape.ax, shape.ay, shape.bx, shape.by);
    arrowhead(draw, shape, theme.ink, radius / zoom);
  });
  frame.each("plannedStruct", ({ ax, ay, bx: kind, value: fits }) => {
    paintPlan(draw, ax, ay, kind);
    if (!fits) draw.disc(ax, ay, radius, colors.query);
  });
  frame.each("queried", ({ ax, ay }) => {
    const half = Math.max(8, 0.56 * zoom);
    context.lineJoin = "miter";
    // Red is Classic's marker. In a level it would look like a refusal.
    draw.ink(frame.hasTerrain ? theme.ink : colors.query, frame.hasTerrain ? 1.5 : 3);
    const side = Math.round(2 * half);
    context.strokeRect(Math.round(ax - half), Math.round(ay - half), side, side);
  });
  frame.each("placementPreview", ({ ax, ay, bx: makes, by: kind, value: range }) => {
    draw.ink(colors.building, 1.5, [5, 5]).ring(ax, ay, range * zoom);
    paintPlan(draw, ax, ay, kind);
    if (makes > 0) labelNear(`+${shortRate(makes)}`, ax, ay, theme.ink, 15);
  });
  frame.each("outputLoss", ({ ax, ay, value }) => {
    if (Math.abs(value) < 0.05 || zoom < 12) return;
    const [sign, color] = value > 0 ? ["−", colors.query] : ["+", colors.building];
    labelNear(`${sign}${Math.abs(value).toFixed(1)}`, ax, ay, color, 13);
  });
  frame.each("blockingRock", ({ ax, ay }) => {
    const square = [ax - zoom / 2, ay - zoom / 2, zoom, zoom] as const;
    context.fillStyle = `${colors.danger}90`;
    context.fillRect(...square);
    context.lineJoin = "miter";
    draw.ink(theme.ink, 2).context.strokeRect(...square);
  });
  frame.each("draggedConnection", ({ ax, ay, bx, by, value: allowed }) => {
    draw.ink(theme.ink, allowed ? 3.5 : 2, allowed ? [] : [3, 6]).line(ax, ay, bx, by);
    if (allowed) draw.ring(bx, by, radius + 6);
  });
  frame.each("deleteArea", (area) => box(draw, area, colors.query));
  frame.each("deleteLine", ({ ax, ay, bx, by }) =>
    draw.ink(`${colors.query}70`, 9).line(ax, ay, bx, by),
  );
  frame.each("cursor", ({ ax, ay, bx, by }) => {
    const half = Math.max(9, 0.5 * zoom);
    const square = [ax - half, ay - half, 2 * half, 2 * half] as const;
    draw.ink(theme.blank, 6).context.strokeRect(...square);
    draw.ink(theme.ink, 3).context.strokeRect(...square);
    if (ax !== bx || ay !== by) draw.ink(theme.ink, 2, [4, 4]).ring(bx, by, half + 4);
  });
  context.setLineDash([]);
}

function box(draw: CanvasDrawer, area: Shape, color: string): void {
  draw.context.fillStyle = `${color}30`;
  draw.context.fillRect(...draw.tiles(area));
  draw.ink(color, 1.5, [5, 4]).context.strokeRect(...draw.tiles(area));
}

function pointAt(draw: CanvasDrawer, x: number, y: number, phase: number, color: string): void {
  const radius = Math.max(18, 0.75 * draw.zoom);
  draw.disc(x, y, radius, `${color}40`);
  draw.ink(color, 3).ring(x, y, radius);
  draw.context.globalAlpha = 1 - phase;
  draw.ring(x, y, radius + 20 * phase);
  draw.context.globalAlpha = 1;
}
