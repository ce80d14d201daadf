// Paints the state of the player's gesture, on top of everything else.
import type { CanvasDrawer } from "./drawer";
import type { Frame } from "./frame";

const MARK = "#ffffff";
const MARK_EDGE = "#141a33";

const MAGNIFIER_RADIUS = 52;
const MAGNIFICATION = 2.4;
/** The distance from the finger to the magnifier's centre. */
const MAGNIFIER_OFFSET = 86;

type Context = CanvasDrawer["context"];

/** Paints a light ring with a dark edge, which shows on any ground. */
function markRing(context: Context, x: number, y: number, radius: number, width: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.strokeStyle = MARK_EDGE;
  context.lineWidth = width + 2;
  context.stroke();
  context.strokeStyle = MARK;
  context.lineWidth = width;
  context.stroke();
}

/** Copies the map from around a finger into a circle above it, or beside it near the top edge. */
function paintMagnifier({ context, ratio }: CanvasDrawer, fingerX: number, fingerY: number): void {
  const radius = MAGNIFIER_RADIUS;
  const width = context.canvas.width / ratio;
  const fitsAbove = fingerY > MAGNIFIER_OFFSET + radius;
  const beside = fingerX + (fingerX < width / 2 ? MAGNIFIER_OFFSET : -MAGNIFIER_OFFSET);
  const x = fitsAbove ? Math.max(radius, Math.min(width - radius, fingerX)) : beside;
  const y = Math.max(radius, fingerY - MAGNIFIER_OFFSET);

  context.save();
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.clip();
  context.translate(x, y);
  context.scale(MAGNIFICATION, MAGNIFICATION);
  context.drawImage(context.canvas, -fingerX, -fingerY, width, context.canvas.height / ratio);
  context.restore();
  markRing(context, x, y, radius, 3);
  markRing(context, x, y, 1.5, 2);
}

export function paintGesture(draw: CanvasDrawer, frame: Frame): void {
  const { context, zoom } = draw;
  const radius = Math.max(13, 0.7 * zoom);
  context.save();
  context.globalAlpha = 1;
  context.setLineDash([]);
  frame.each("tapSource", ({ ax, ay }) => markRing(context, ax, ay, radius, 4));
  context.setLineDash([5, 5]);
  frame.each("tapTarget", ({ ax, ay }) => markRing(context, ax, ay, radius, 2.5));
  // This ring is wide enough to show around the finger that holds the building.
  frame.each("lifted", ({ ax, ay }) => markRing(context, ax, ay, Math.max(30, zoom), 2));
  context.setLineDash([]);
  frame.each("magnifier", ({ bx, by }) => paintMagnifier(draw, bx, by));
  context.restore();
}
