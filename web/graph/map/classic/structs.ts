import { type StructKind, structKindWords } from "@core/classic";
import { rate } from "../../rate";
import { colors } from "../colors";
import type { CanvasDrawer } from "../drawer";
import type { Shape } from "../frame";

const COMMAND_NODE = structKindWords.indexOf("command");

type Vertex = [x: number, y: number];

function trace(steps: number, at: (angle: number) => Vertex): Vertex[] {
  return Array.from({ length: steps }, (_, i) => at((2 * Math.PI * i) / steps));
}

function polygon(corners: number, size: number, turn = 0): Vertex[] {
  return trace(corners, (angle) => [size * Math.sin(angle + turn), -size * Math.cos(angle + turn)]);
}

/**
 * The outline of each kind of struct, in units of its radius. Kinds that are not listed are
 * circles.
 */
const OUTLINES: Partial<Record<StructKind, Vertex[]>> = {
  relay: polygon(4, 1.2),
  hub: polygon(6, 1.3),
  tower: polygon(3, 1.5).map(([x, y]) => [0.9 * x, 1.1 * y + 0.2]),
  trunk: polygon(4, 1.45, Math.PI / 4),
  pump: trace(24, (angle) => [
    1.25 * Math.sin(angle) * Math.sin(angle / 2),
    -1.3 * Math.cos(angle),
  ]),
  lens: trace(24, (angle) => [
    1.5 * Math.cos(angle),
    0.85 * Math.sin(angle) * Math.abs(Math.sin(angle)),
  ]),
};

/** The same outlines, indexed by the number of a `StructKind`. */
const outlines = structKindWords.map((kind) => OUTLINES[kind]);

/** The radius of a struct, in tiles. */
const RADIUS = 0.34;

export function radiusAt(zoom: number): number {
  return Math.max(4, RADIUS * zoom, Math.min(8, 0.46 * zoom));
}

/** Sets the canvas's current path to the outline of a kind of struct. */
function outline({ context, zoom }: CanvasDrawer, x: number, y: number, kind: number): void {
  const [corners, radius] = [outlines[kind], radiusAt(zoom)];
  context.beginPath();
  if (!corners) context.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [across, down] of corners ?? [])
    context.lineTo(x + radius * across, y + radius * down);
  context.closePath();
}

export function paintStruct(draw: CanvasDrawer, shape: Shape, closeUp: boolean): void {
  const { ax: x, ay: y, bx: kind, value: progress, extra: isStarved } = shape;
  const { context, theme, zoom } = draw;
  const radius = radiusAt(zoom);
  const rim = Math.max(1, zoom / 16);
  if (kind === COMMAND_NODE) {
    draw.disc(x, y, 1.45 * radius, theme.ink);
    draw.disc(x, y, 1.45 * radius - rim, theme.blank);
  }
  outline(draw, x, y, kind);
  context.fillStyle = progress < 1 ? theme.blank : colors.active;
  context.fill();
  if (progress > 0 && progress < 1) {
    context.save();
    context.clip();
    draw.disc(x, y, 2 * radius, colors.building, progress);
    context.restore();
    outline(draw, x, y, kind);
  }
  if (progress < 1 || (closeUp && kind !== COMMAND_NODE)) draw.ink(theme.ink, rim).context.stroke();
  if (isStarved) draw.disc(x, y, 0.5 * radius, colors.starved);
}

/** Paints a struct that is not there yet, as a dashed outline. */
export function paintPlannedStruct(draw: CanvasDrawer, x: number, y: number, kind: number): void {
  outline(draw, x, y, kind);
  draw.context.fillStyle = draw.theme.blank;
  draw.context.fill();
  draw.ink(draw.theme.ink, 1.5, [4, 2]).context.stroke();
}

/** Formats a struct's output with few enough digits to fit on the map. */
export function shortRate(made: number): string {
  return made < 10 ? rate(made) : made.toFixed(1);
}

export function paintOutput(draw: CanvasDrawer, { ax, ay, by: made, value }: Shape): void {
  // The label is placed below the query marker and any arrowhead.
  const y = ay + 0.66 * draw.zoom + 0.6 * draw.textSize();
  if (value === 1 && made > 0) draw.labelIfRoom(`+${shortRate(made)}`, ax, y);
}
