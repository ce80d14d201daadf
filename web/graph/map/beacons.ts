// Paints beacons, which the player knows as lighthouses.
import { rate } from "../rate";
import { colors, light } from "./colors";
import type { CanvasDrawer } from "./drawer";
import type { Shape } from "./frame";
import { fillIn, type LabelTemplates } from "./label-templates";
import { BEAMS, LAMP_Y, LIGHTHOUSE_HEIGHT, LIGHTHOUSE_PARTS } from "./lighthouse";

const beams = new Path2D(BEAMS);
const parts = LIGHTHOUSE_PARTS.map((part) => ({ ...part, path: new Path2D(part.path) }));

const MIN_ZOOM_FOR_LONG_LABELS = 18;

const isMet = ({ bx: need, by: supply }: Shape): boolean => supply > need - 0.001;

/** Half of a lighthouse's height, in pixels. */
const halfHeightAt = (zoom: number): number => Math.max(12, 0.62 * zoom);

/** Paints a lighthouse around 0,0 in its own units. `share` of it, from the ground up, is in colour. */
function paintLighthouse(draw: CanvasDrawer, share: number): void {
  const { context } = draw;
  const fill = (state: "dark" | "lit"): void => {
    for (const part of parts) {
      context.fillStyle = part[state];
      context.fill(part.path);
    }
  };
  context.lineJoin = "round";
  draw.ink(light.ink, 2.4);
  for (const { path } of parts) context.stroke(path);
  fill("dark");
  const half = LIGHTHOUSE_HEIGHT / 2;
  // The lamp must look dark until the need is met, so a part of it colours only the tower.
  const height = share < 1 ? share * (half - LAMP_Y / 2) : LIGHTHOUSE_HEIGHT;
  context.beginPath();
  context.rect(-half, half - height, LIGHTHOUSE_HEIGHT, height);
  context.clip();
  fill("lit");
}

/** Paints a beacon, which fills with colour as its supply grows, and shines when it is lit. */
export function paintBeacon(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: need, by: supply, value: isLit } = shape;
  const { context, zoom } = draw;
  const half = halfHeightAt(zoom);
  const scale = (2 * half) / LIGHTHOUSE_HEIGHT;
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  if (isLit) {
    draw.glow(0, LAMP_Y, LIGHTHOUSE_HEIGHT, colors.lit);
    context.globalAlpha = 0.75 + 0.2 * Math.sin(2 * Math.PI * phase);
    context.fillStyle = colors.lit;
    context.fill(beams);
    context.globalAlpha = 1;
  }
  // A beacon that is lit only by its savings shows its long-run supply.
  paintLighthouse(draw, isLit && isMet(shape) ? 1 : Math.min(0.99, supply / need));
  context.restore();
}

/** Labels a beacon with its need, and with its letter if it has one. */
export function paintNeed(draw: CanvasDrawer, shape: Shape, labels: LabelTemplates): void {
  const { ax: x, ay: y, bx: needs, by: gets, extra: letter } = shape;
  const [half, size] = [halfHeightAt(draw.zoom), draw.textSize(0.3 * draw.zoom)];
  const met = draw.zoom < MIN_ZOOM_FOR_LONG_LABELS ? labels.metShort : labels.met;
  const unmet = gets > 0 ? labels.partly : labels.needs;
  draw.labelBeside(fillIn(isMet(shape) ? met : unmet, { gets, needs }), x, y, half, size);
  if (letter === 0) return;
  const name = String.fromCharCode(64 + letter);
  draw.label(name, x - 0.55 * half - 0.4 * size, y + 0.5 * half, draw.theme.ink, size);
}

/** Paints the supply that a beacon would get after the edit that the player is about to make. */
export function paintSupplyPreview(
  draw: CanvasDrawer,
  { ax: x, ay: y, bx: supply, value: isFed }: Shape,
): void {
  const radius = 1.5 * halfHeightAt(draw.zoom);
  if (isFed) draw.disc(x, y, radius, `${colors.lit}70`);
  draw.ink(isFed ? colors.rays : draw.theme.ink, 2, [4, 3]).ring(x, y, radius);
  const size = draw.textSize(Math.max(14, 0.35 * draw.zoom));
  draw.label(`→ ${rate(supply)}`, x, y + radius + 0.65 * size, draw.theme.ink, size);
}

/** Paints the ring around a beacon that shows its remaining time, and pulses near the end. */
export function paintCountdown(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: seconds, value: share } = shape;
  const radius = 1.35 * halfHeightAt(draw.zoom);
  const isUrgent = share <= 1 / 3;
  const color = isUrgent ? colors.query : colors.rays;
  if (isUrgent) draw.disc(x, y, radius * (1.2 + 0.6 * phase), `${colors.query}38`);
  draw.ink(`${draw.theme.ink}30`, 4).ring(x, y, radius);
  draw.context.beginPath();
  draw.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  draw.ink(color, 4).context.stroke();
  const size = draw.textSize(14);
  if (isUrgent) draw.label(String(Math.ceil(seconds)), x, y + radius + 0.7 * size, color, size);
}
