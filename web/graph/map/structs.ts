import { meaning } from "./colors";
import type { Shape } from "./frame";
import type { Pen } from "./pen";

/** `Kind` in the core. */
const COMMAND_NODE = 0;

/** By `Kind`: the corners of its outline (none for a circle), and how far they reach. */
const OUTLINES: [corners: number, size: number][] = [
  [0, 1],
  [0, 1],
  [4, 1.2],
  [6, 1.3],
];

/** In tiles. */
export const RADIUS = 0.34;

export function radiusAt(zoom: number): number {
  return Math.max(4, RADIUS * zoom);
}

/** Begins the path of a kind's outline. */
export function outline({ context, zoom }: Pen, x: number, y: number, kind: number): void {
  const [corners, size] = OUTLINES[kind] ?? [0, 1];
  const radius = size * radiusAt(zoom);
  context.beginPath();
  if (corners === 0) context.arc(x, y, radius, 0, 2 * Math.PI);
  for (let i = 0; i < corners; i++) {
    const angle = (2 * Math.PI * i) / corners;
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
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

export function paintOutput(pen: Pen, { ax, ay, by: made, value }: Shape): void {
  const text = made < 10 ? rate(made) : made.toFixed(1);
  // Clear of the query's square, and of an arrowhead from below.
  if (value === 1 && made > 0)
    pen.label(`+${text}`, ax, ay + 0.66 * pen.zoom + 7, pen.theme.ink, 11);
}

/** A rate, rounded down so that nearly enough never reads as enough. */
export function rate(value: number): string {
  return String(Math.floor(100 * value + 0.001) / 100);
}

/** A lamp that fills as it is fed, and shines when it is lit. */
export function paintBeacon(pen: Pen, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: burn, by: supply, value: isLit, extra: letter } = shape;
  const { theme, zoom } = pen;
  const radius = Math.max(7, 0.42 * zoom);
  if (isLit) pen.disc(x, y, 2.1 * radius, `${meaning.lit}55`);
  pen.ink(isLit ? meaning.rays : theme.ink, Math.max(1.5, zoom / 14));
  const reach = isLit ? 1.85 + 0.1 * Math.sin(2 * Math.PI * phase) : 1.4;
  for (let ray = 0; ray < 8; ray++) {
    const [dx, dy] = [
      radius * Math.sin((ray * Math.PI) / 4),
      radius * Math.cos((ray * Math.PI) / 4),
    ];
    pen.line(x + dx, y + dy, x + reach * dx, y + reach * dy);
  }
  // One that burns on savings shows what will be left of it.
  const isFull = isLit && supply > burn - 0.001;
  pen.disc(x, y, radius, isFull ? meaning.lit : meaning.unlit);
  if (!isFull && supply > 0) pen.disc(x, y, radius, meaning.dim, Math.min(1, supply / burn));
  pen.ink(theme.ink, Math.max(1.5, zoom / 16)).ring(x, y, radius);
  if (letter > 0) pen.label(String.fromCharCode(64 + letter), x, y + 0.5, theme.ink, 1.2 * radius);
  pen.label(
    `${rate(supply)} / ${rate(burn)}`,
    x,
    y - 1.5 * radius - 7,
    theme.ink,
    Math.max(12, 0.3 * zoom),
  );
}
