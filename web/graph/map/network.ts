import { rate } from "../numbers";
import { meaning } from "./colors";
import type { Frame, Shape } from "./frame";
import type { Pen } from "./pen";
import { paintOutput, paintStruct, radiusAt } from "./structs";

/** In tiles. */
const MARK_LENGTH = 0.3;
const MARK_SPACING = 2.5;

/** Arrowheads and figures are for a close look at a few structs. */
const MOST_SHAPES_IN_CLOSE_UP = 220;
const LEAST_ZOOM_IN_CLOSE_UP = 22;
const LEAST_ZOOM_IN_A_PUZZLE_CLOSE_UP = 13;

function isCloseUp({ header: { detail, shapes, zoom }, hasTerrain }: Frame): boolean {
  const leastZoom = hasTerrain ? LEAST_ZOOM_IN_A_PUZZLE_CLOSE_UP : LEAST_ZOOM_IN_CLOSE_UP;
  return detail === "full" && shapes <= MOST_SHAPES_IN_CLOSE_UP && zoom >= leastZoom;
}

/** `phase` runs from 0 to 1 as each mark moves up to where the next one was. */
export function paintNetwork(pen: Pen, frame: Frame, phase: number): void {
  if (frame.header.detail === "sketch") {
    paintSketch(pen, frame);
    return;
  }
  const { zoom } = frame.header;
  const closeUp = isCloseUp(frame);
  const width = Math.min(4, Math.max(1, zoom / 13));

  // A pale edge keeps a grey line in sight on rock.
  if (closeUp && frame.hasTerrain) {
    pen.ink(pen.theme.blank, 2 * width + 2);
    pen.context.globalAlpha = 0.7;
    frame.each("connection", ({ ax, ay, bx, by }) => pen.line(ax, ay, bx, by));
    pen.context.globalAlpha = 1;
  }
  for (const [relation, color] of meaning.relations.entries()) {
    const plain = relation === 0 || !closeUp ? width : 1.7 * width;
    pen.ink(color, plain);
    frame.each("connection", (shape) => {
      if (shape.value !== relation) return;
      const { extra: carried } = shape;
      if (carried >= 0)
        pen.ink(color, plain * (0.6 + 1.2 * carried ** 0.7), carried > 0 ? [] : [4, 5]);
      pen.line(shape.ax, shape.ay, shape.bx, shape.by);
      if (closeUp) arrowhead(pen, shape, color);
    });
  }
  pen.ink(meaning.mark, 1.4 * width);
  pen.context.lineCap = closeUp ? "round" : "butt";
  frame.each("connection", (shape) => {
    const { extra: carried } = shape;
    if (carried > 0) pen.ink(meaning.mark, 1.5 + width * (0.9 + 1.2 * carried ** 0.7));
    if (carried !== 0) marks(pen, shape, phase);
  });
  pen.context.lineCap = "butt";
  frame.each("struct", (shape) => paintStruct(pen, shape, closeUp));
}

/** Outputs and flows. They come last, and go only where they hide nothing. */
export function paintFigures(pen: Pen, frame: Frame): void {
  if (!isCloseUp(frame)) return;
  for (const type of ["struct", "beacon", "plan"] as const)
    frame.each(type, ({ ax, ay }) => pen.reserve(ax, ay, radiusAt(pen.zoom)));
  frame.each("struct", (shape) => paintOutput(pen, shape));
  frame.each("connection", ({ ax, ay, bx, by, extra: carried }) => {
    const isUnusual = carried > 0 && Math.abs(carried - 1) > 0.001;
    if (isUnusual) pen.labelIfRoom(rate(carried), (ax + bx) / 2, (ay + by) / 2, 11);
  });
}

function paintSketch(pen: Pen, frame: Frame): void {
  const { context, zoom } = pen;
  for (const [relation, color] of meaning.relations.entries()) {
    pen.ink(color, 1 / pen.ratio);
    frame.each("connection", ({ ax, ay, bx, by, value, extra: carried }) => {
      context.globalAlpha = carried === 0 ? 0.25 : 1;
      if (value === relation) pen.line(ax, ay, bx, by);
    });
  }
  context.globalAlpha = 1;
  const side = Math.round(Math.max(3, 0.55 * zoom));
  const square = (x: number, y: number): void =>
    context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  for (const active of [true, false]) {
    context.fillStyle = active ? meaning.active : meaning.building;
    frame.each("struct", ({ ax, ay, value }) => {
      if ((value === 1) !== active) return;
      square(ax, ay);
    });
  }
  context.fillStyle = meaning.starved;
  frame.each("struct", ({ ax, ay, extra: isStarved }) => isStarved && square(ax, ay));
}

/** The more that a connection carries, the more it has. */
function marks(pen: Pen, { ax, ay, bx, by, extra: carried }: Shape, phase: number): void {
  const tiles = Math.hypot(bx - ax, by - ay) / pen.zoom;
  const count = Math.max(1, Math.round((tiles / MARK_SPACING) * Math.abs(carried) ** 0.5));
  for (let i = 0; i < count; i++) {
    const tail = (i + phase) / count;
    const head = Math.min(1, tail + MARK_LENGTH / tiles);
    pen.line(
      ax + (bx - ax) * tail,
      ay + (by - ay) * tail,
      ax + (bx - ax) * head,
      ay + (by - ay) * head,
    );
  }
}

/** Shows the direction while the marks stand still. */
export function arrowhead({ context, zoom }: Pen, { ax, ay, bx, by }: Shape, color: string): void {
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [((bx - ax) / length) * zoom, ((by - ay) / length) * zoom];
  const tip = radiusAt(zoom) / zoom + 0.02;
  const [back, half] = [tip + 0.3, 0.17];
  context.beginPath();
  context.moveTo(bx - dx * tip, by - dy * tip);
  context.lineTo(bx - dx * back - dy * half, by - dy * back + dx * half);
  context.lineTo(bx - dx * back + dy * half, by - dy * back - dx * half);
  context.fillStyle = color;
  context.fill();
}
