import { type Kind, kindWords } from "@core/graph";
import { rate } from "../numbers";
import { meaning } from "./colors";
import type { Shape } from "./frame";
import type { Pen } from "./pen";

const COMMAND_NODE = kindWords.indexOf("command");

type Corner = [x: number, y: number];

function trace(steps: number, at: (angle: number) => Corner): Corner[] {
  return Array.from({ length: steps }, (_, i) => at((2 * Math.PI * i) / steps));
}

function polygon(corners: number, size: number, turn = 0): Corner[] {
  return trace(corners, (angle) => [size * Math.sin(angle + turn), -size * Math.cos(angle + turn)]);
}

/** The corners of each kind's outline, in radii. The others are circles. */
const OUTLINES: Partial<Record<Kind, Corner[]>> = {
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

/** By `Kind`'s number. */
const outlines = kindWords.map((kind) => OUTLINES[kind]);

/** In tiles. */
const RADIUS = 0.34;

export function radiusAt(zoom: number): number {
  return Math.max(4, RADIUS * zoom, Math.min(8, 0.46 * zoom));
}

/** Begins the path of a kind's outline. */
export function outline({ context, zoom }: Pen, x: number, y: number, kind: number): void {
  const [corners, radius] = [outlines[kind], radiusAt(zoom)];
  context.beginPath();
  if (!corners) context.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [across, down] of corners ?? [])
    context.lineTo(x + radius * across, y + radius * down);
  context.closePath();
}

export function paintStruct(pen: Pen, shape: Shape, closeUp: boolean): void {
  const { ax: x, ay: y, bx: kind, value: progress, extra: isStarved } = shape;
  const { context, theme, zoom } = pen;
  const radius = radiusAt(zoom);
  const rim = Math.max(1, zoom / 16);
  if (kind === COMMAND_NODE) {
    pen.disc(x, y, 1.45 * radius, theme.ink);
    pen.disc(x, y, 1.45 * radius - rim, theme.blank);
  }
  outline(pen, x, y, kind);
  context.fillStyle = progress < 1 ? theme.blank : meaning.active;
  context.fill();
  if (progress > 0 && progress < 1) {
    context.save();
    context.clip();
    pen.disc(x, y, 2 * radius, meaning.building, progress);
    context.restore();
    outline(pen, x, y, kind);
  }
  if (progress < 1 || (closeUp && kind !== COMMAND_NODE)) pen.ink(theme.ink, rim).context.stroke();
  if (isStarved) pen.disc(x, y, 0.5 * radius, meaning.starved);
}

/** What a struct makes, in the few digits that fit on the map. */
export function brief(made: number): string {
  return made < 10 ? rate(made) : made.toFixed(1);
}

export function paintOutput(pen: Pen, { ax, ay, by: made, value }: Shape): void {
  // Clear of the query's square, and of an arrowhead from below.
  if (value === 1 && made > 0) pen.labelIfRoom(`+${brief(made)}`, ax, ay + 0.66 * pen.zoom + 7, 11);
}

/** A lamp that fills as it is fed, and shines when it is lit. */
export function paintBeacon(pen: Pen, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: burn, by: supply, value: isLit, extra: letter } = shape;
  const { theme, zoom } = pen;
  const radius = Math.max(7, 0.42 * zoom);
  if (isLit) pen.glow(x, y, 4 * radius, meaning.lit);
  pen.ink(isLit ? meaning.rays : theme.ink, Math.max(1.5, zoom / 14));
  const reach = isLit ? 1.85 + 0.1 * Math.sin(2 * Math.PI * phase) : 1.4;
  for (let ray = 0; ray < 8; ray++) {
    const angle = ((ray + (isLit ? phase : 0)) * Math.PI) / 4;
    const [dx, dy] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    pen.line(x + dx, y + dy, x + reach * dx, y + reach * dy);
  }
  // One that burns on savings shows what will be left of it.
  const isFull = isLit && supply > burn - 0.001;
  pen.disc(x, y, radius, isFull ? meaning.lit : meaning.unlit);
  if (!isFull && supply > 0) pen.disc(x, y, radius, meaning.dim, Math.min(1, supply / burn));
  pen.ink(theme.ink, Math.max(1.5, zoom / 16)).ring(x, y, radius);
  if (letter > 0) pen.label(String.fromCharCode(64 + letter), x, y + 0.5, theme.ink, 1.2 * radius);
  // On a small map, a beacon that gets just what it burns needs only the one figure.
  const figures = new Set([rate(supply), rate(burn)]);
  pen.label(
    zoom < 18 ? [...figures].join("/") : `${rate(supply)} / ${rate(burn)}`,
    x,
    y - 1.5 * radius - 7,
    theme.ink,
    Math.max(12, 0.3 * zoom),
  );
}

/** What a beacon would get, if the pointer did what it is about to. */
export function paintProspect(pen: Pen, { ax: x, ay: y, bx: supply, value: isFed }: Shape): void {
  const radius = Math.max(7, 0.42 * pen.zoom);
  if (isFed) pen.disc(x, y, 2.3 * radius, `${meaning.lit}70`);
  pen.ink(isFed ? meaning.rays : pen.theme.ink, 2, [4, 3]).ring(x, y, 2.3 * radius);
  pen.label(
    `→ ${rate(supply)}`,
    x,
    y + 2.3 * radius + 9,
    pen.theme.ink,
    Math.max(14, 0.35 * pen.zoom),
  );
}

/** A ring round a beacon that runs down while it is dark, and throbs near the end. */
export function paintTimer(
  pen: Pen,
  { ax: x, ay: y, bx: seconds, value: share }: Shape,
  phase: number,
): void {
  const radius = 2.1 * Math.max(7, 0.42 * pen.zoom);
  const isUrgent = share <= 1 / 3;
  const color = isUrgent ? meaning.query : meaning.rays;
  if (isUrgent) pen.disc(x, y, radius * (1.2 + 0.6 * phase), `${meaning.query}38`);
  pen.ink(`${pen.theme.ink}30`, 4).ring(x, y, radius);
  pen.context.beginPath();
  pen.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  pen.ink(color, 4).context.stroke();
  if (isUrgent) pen.label(`${Math.ceil(seconds)} s`, x, y + radius + 10, color, 14);
}
