import type { Frame, Shape } from "../protocol";
import { meaning } from "./colors";
import type { Pen } from "./pen";

const COMMAND_NODE = 0;

/** In tiles. */
const RADIUS = 0.34;
const MARK_LENGTH = 0.3;
const MARK_SPACING = 2.5;

/** Arrowheads and figures are for a close look at a few structs. */
const MOST_SHAPES_IN_CLOSE_UP = 220;
const LEAST_ZOOM_IN_CLOSE_UP = 22;

export function radiusAt(zoom: number): number {
  return Math.max(4, RADIUS * zoom);
}

/** `phase` runs from 0 to 1 as each mark moves up to where the next one was. */
export function paintNetwork(pen: Pen, frame: Frame, phase: number): void {
  if (frame.header.detail === "sketch") {
    paintSketch(pen, frame);
    return;
  }
  const { shapes, zoom } = frame.header;
  const closeUp = shapes <= MOST_SHAPES_IN_CLOSE_UP && zoom >= LEAST_ZOOM_IN_CLOSE_UP;
  const width = Math.min(4, Math.max(1, zoom / 13));

  for (const [relation, color] of meaning.relations.entries()) {
    pen.ink(color, relation === 0 || !closeUp ? width : 1.7 * width);
    frame.each("connection", (shape) => {
      if (shape.value !== relation) return;
      pen.line(shape.ax, shape.ay, shape.bx, shape.by);
      if (closeUp) arrowhead(pen, shape, color);
    });
  }
  pen.ink(meaning.mark, 1.4 * width);
  frame.each("connection", (shape) => marks(pen, shape, phase));
  frame.each("struct", (shape) => structure(pen, shape, closeUp));
  if (closeUp) frame.each("struct", (shape) => output(pen, shape));
}

function paintSketch(pen: Pen, frame: Frame): void {
  const { context, zoom } = pen;
  for (const [relation, color] of meaning.relations.entries()) {
    pen.ink(color, 1 / pen.ratio);
    frame.each("connection", ({ ax, ay, bx, by, value }) => {
      if (value === relation) pen.line(ax, ay, bx, by);
    });
  }
  const side = Math.round(Math.max(3, 0.55 * zoom));
  for (const active of [true, false]) {
    context.fillStyle = active ? meaning.active : meaning.building;
    frame.each("struct", ({ ax, ay, value }) => {
      if ((value === 1) !== active) return;
      context.fillRect(Math.round(ax - side / 2), Math.round(ay - side / 2), side, side);
    });
  }
}

function marks(pen: Pen, { ax, ay, bx, by }: Shape, phase: number): void {
  const tiles = Math.hypot(bx - ax, by - ay) / pen.zoom;
  const count = Math.max(1, Math.round(tiles / MARK_SPACING));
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
function arrowhead({ context, zoom }: Pen, { ax, ay, bx, by }: Shape, color: string): void {
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [((bx - ax) / length) * zoom, ((by - ay) / length) * zoom];
  const [tip, back, half] = [RADIUS + 0.02, RADIUS + 0.32, 0.17];
  context.beginPath();
  context.moveTo(bx - dx * tip, by - dy * tip);
  context.lineTo(bx - dx * back - dy * half, by - dy * back + dx * half);
  context.lineTo(bx - dx * back + dy * half, by - dy * back - dx * half);
  context.fillStyle = color;
  context.fill();
}

function structure(pen: Pen, { ax: x, ay: y, bx: kind, value }: Shape, closeUp: boolean): void {
  const { theme, zoom } = pen;
  const radius = radiusAt(zoom);
  const rim = Math.max(1, zoom / 16);
  if (kind === COMMAND_NODE) {
    pen.disc(x, y, 1.45 * radius, theme.ink);
    pen.disc(x, y, 1.45 * radius - rim, theme.blank);
  }
  if (value < 1) {
    pen.disc(x, y, radius, theme.blank);
    if (value > 0) pen.disc(x, y, radius, meaning.building, value);
  } else {
    pen.disc(x, y, radius, meaning.active);
  }
  if (value < 1 || (closeUp && kind !== COMMAND_NODE)) pen.ink(theme.ink, rim).ring(x, y, radius);
}

function output(pen: Pen, { ax, ay, by: made, value }: Shape): void {
  // Clear of the query's square, and of an arrowhead from below.
  if (value === 1)
    pen.label(`+${made.toFixed(1)}`, ax, ay + 0.66 * pen.zoom + 7, pen.theme.ink, 11);
}
