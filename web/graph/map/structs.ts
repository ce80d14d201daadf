import { type StructKind, structKindWords } from "@core/classic";
import { rate } from "../format";
import { colors } from "./colors";
import type { CanvasDrawer } from "./drawer";
import type { Shape } from "./frame";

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

const beaconRadius = (zoom: number): number => Math.max(7, 0.42 * zoom);

/** Sets the canvas's current path to the outline of a kind of struct. */
export function outline({ context, zoom }: CanvasDrawer, x: number, y: number, kind: number): void {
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

/** Formats a struct's output with few enough digits to fit on the map. */
export function shortRate(made: number): string {
  return made < 10 ? rate(made) : made.toFixed(1);
}

export function paintOutput(draw: CanvasDrawer, { ax, ay, by: made, value }: Shape): void {
  // The label is placed below the query marker and any arrowhead.
  if (value === 1 && made > 0)
    draw.labelIfRoom(`+${shortRate(made)}`, ax, ay + 0.66 * draw.zoom + 7, 11);
}

/** Paints a beacon, which fills up with its supply and shines when it is lit. */
export function paintBeacon(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: burn, by: supply, value: isLit, extra: letter } = shape;
  const { theme, zoom } = draw;
  const radius = beaconRadius(zoom);
  if (isLit) draw.glow(x, y, 4 * radius, colors.lit);
  draw.ink(isLit ? colors.rays : theme.ink, Math.max(1.5, zoom / 14));
  const reach = isLit ? 1.85 + 0.1 * Math.sin(2 * Math.PI * phase) : 1.4;
  for (let ray = 0; ray < 8; ray++) {
    const angle = ((ray + (isLit ? phase : 0)) * Math.PI) / 4;
    const [dx, dy] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    draw.line(x + dx, y + dy, x + reach * dx, y + reach * dy);
  }
  // A beacon that is lit only by its savings shows its long-run supply instead of a full disc.
  const isFull = isLit && supply > burn - 0.001;
  draw.disc(x, y, radius, isFull ? colors.lit : colors.unlit);
  if (!isFull && supply > 0) draw.disc(x, y, radius, colors.dim, Math.min(1, supply / burn));
  draw.ink(theme.ink, Math.max(1.5, zoom / 16)).ring(x, y, radius);
  if (letter > 0) draw.label(String.fromCharCode(64 + letter), x, y + 0.5, theme.ink, 1.2 * radius);
  // When zoomed out, a beacon whose supply equals its burn shows that number only once.
  const figures = new Set([rate(supply), rate(burn)]);
  const text = zoom < 18 ? [...figures].join("/") : `${rate(supply)} / ${rate(burn)}`;
  draw.label(text, x, y - 1.5 * radius - 7, theme.ink, Math.max(12, 0.3 * zoom));
}

/** Paints the supply that a beacon would get after the edit that the player is about to make. */
export function paintSupplyPreview(
  draw: CanvasDrawer,
  { ax: x, ay: y, bx: supply, value: isFed }: Shape,
): void {
  const radius = beaconRadius(draw.zoom);
  if (isFed) draw.disc(x, y, 2.3 * radius, `${colors.lit}70`);
  draw.ink(isFed ? colors.rays : draw.theme.ink, 2, [4, 3]).ring(x, y, 2.3 * radius);
  const size = Math.max(14, 0.35 * draw.zoom);
  draw.label(`→ ${rate(supply)}`, x, y + 2.3 * radius + 9, draw.theme.ink, size);
}

/** Paints the ring around a beacon that shows its remaining time, and pulses near the end. */
export function paintCountdown(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: seconds, value: share } = shape;
  const radius = 2.1 * beaconRadius(draw.zoom);
  const isUrgent = share <= 1 / 3;
  const color = isUrgent ? colors.query : colors.rays;
  if (isUrgent) draw.disc(x, y, radius * (1.2 + 0.6 * phase), `${colors.query}38`);
  draw.ink(`${draw.theme.ink}30`, 4).ring(x, y, radius);
  draw.context.beginPath();
  draw.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  draw.ink(color, 4).context.stroke();
  if (isUrgent) draw.label(`${Math.ceil(seconds)} s`, x, y + radius + 10, color, 14);
}
