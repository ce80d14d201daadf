import { rate } from "../../rate";
import { arrowhead } from "../arrowhead";
import { colors } from "../colors";
import type { CanvasDrawer } from "../drawer";
import type { Frame, Shape } from "../frame";
import { paintOutput, paintStruct, radiusAt } from "./structs";

/** The length and the spacing, in tiles, of the marks that move along a connection. */
const MARK_LENGTH = 0.3;
const MARK_SPACING = 2.5;

/** Arrowheads and numbers are drawn only when the map is zoomed in on a few structs. */
const MAX_SHAPES_IN_CLOSE_UP = 220;
const MIN_ZOOM_IN_CLOSE_UP = 22;

function isCloseUp({ header: { detail, shapes, zoom } }: Frame): boolean {
  return detail === "full" && shapes <= MAX_SHAPES_IN_CLOSE_UP && zoom >= MIN_ZOOM_IN_CLOSE_UP;
}

/**
 * Paints the connections and the structs. `phase`, from 0 to 1, is the position of the moving
 * marks.
 */
export function paintNetwork(draw: CanvasDrawer, frame: Frame, phase: number): void {
  if (frame.header.detail === "sketch") {
    paintSketch(draw, frame);
    return;
  }
  const { zoom } = frame.header;
  const closeUp = isCloseUp(frame);
  const width = Math.min(4, Math.max(1, zoom / 13));

  for (const [relation, color] of colors.relations.entries()) {
    const plain = relation === 0 || !closeUp ? width : 1.7 * width;
    draw.ink(color, plain);
    frame.each("connection", (shape) => {
      if (shape.value !== relation) return;
      const { extra: carried } = shape;
      if (carried >= 0)
        draw.ink(color, plain * (0.6 + 1.2 * carried ** 0.7), carried > 0 ? [] : [4, 5]);
      draw.line(shape.ax, shape.ay, shape.bx, shape.by);
      if (closeUp) arrowhead(draw, shape, color, radiusAt(zoom) / zoom + 0.02);
    });
  }
  draw.ink(colors.mark, 1.4 * width);
  draw.context.lineCap = closeUp ? "round" : "butt";
  frame.each("connection", (shape) => {
    const { extra: carried } = shape;
    if (carried > 0) draw.ink(colors.mark, 1.5 + width * (0.9 + 1.2 * carried ** 0.7));
    if (carried !== 0) marks(draw, shape, phase);
  });
  draw.context.lineCap = "butt";
  frame.each("struct", (shape) => paintStruct(draw, shape, closeUp));
}

/** Paints the numbers for outputs and flows, wherever they do not cover something else. */
export function paintLabels(draw: CanvasDrawer, frame: Frame): void {
  if (!isCloseUp(frame)) return;
  for (const type of ["struct", "plannedStruct"] as const)
    frame.each(type, ({ ax, ay }) => draw.reserve(ax, ay, radiusAt(draw.zoom)));
  frame.each("struct", (shape) => paintOutput(draw, shape));
  frame.each("connection", ({ ax, ay, bx, by, extra: carried }) => {
    const isUnusual = carried > 0 && Math.abs(carried - 1) > 0.001;
    if (isUnusual) draw.labelIfRoom(rate(carried), (ax + bx) / 2, (ay + by) / 2);
  });
}

/** Paints structs as dots and connections as hairlines, for a crowded or distant view. */
export function paintSketch(draw: CanvasDrawer, frame: Frame): void {
  const { context, zoom } = draw;
  for (const [relation, color] of colors.relations.entries()) {
    draw.ink(color, 1 / draw.ratio);
    frame.each("connection", ({ ax, ay, bx, by, value, extra: carried }) => {
      context.globalAlpha = carried === 0 ? 0.25 : 1;
      if (value === relation) draw.line(ax, ay, bx, by);
    });
  }
  context.globalAlpha = 1;
  const side = Math.round(Math.max(3, 0.55 * zoom));
  const square = (x: number, y: number): void =>
    context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  for (const active of [true, false]) {
    context.fillStyle = active ? colors.active : colors.building;
    frame.each("struct", ({ ax, ay, value }) => {
      if ((value === 1) !== active) return;
      square(ax, ay);
    });
  }
  context.fillStyle = colors.starved;
  frame.each("struct", ({ ax, ay, extra: isStarved }) => isStarved && square(ax, ay));
}

/** Paints the moving marks of a connection. A connection that carries more gets more marks. */
function marks(draw: CanvasDrawer, { ax, ay, bx, by, extra: carried }: Shape, phase: number): void {
  const [dx, dy] = [bx - ax, by - ay];
  const tiles = Math.hypot(dx, dy) / draw.zoom;
  const count = Math.max(1, Math.round((tiles / MARK_SPACING) * Math.abs(carried) ** 0.5));
  for (let i = 0; i < count; i++) {
    const tail = (i + phase) / count;
    const head = Math.min(1, tail + MARK_LENGTH / tiles);
    draw.line(ax + dx * tail, ay + dy * tail, ax + dx * head, ay + dy * head);
  }
}
