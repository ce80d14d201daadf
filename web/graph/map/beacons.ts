// Paints beacons, which the player knows as lighthouses.
import { rate } from "../rate";
import { colors, light } from "./colors";
import type { CanvasDrawer } from "./drawer";
import type { Shape } from "./frame";
import { BEAMS, LAMP_Y, LIGHTHOUSE_HEIGHT, LIGHTHOUSE_PARTS } from "./lighthouse";

const beams = new Path2D(BEAMS);
const parts = LIGHTHOUSE_PARTS.map((part) => ({ ...part, path: new Path2D(part.path) }));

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
  const { ax: x, ay: y, bx: need, by: supply, value: isLit, extra: letter } = shape;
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
  paintLighthouse(draw, isLit && supply > need - 0.001 ? 1 : Math.min(0.99, supply / need));
  context.restore();

  // When zoomed out, a beacon whose supply equals its need shows that number only once.
  const figures = new Set([rate(supply), rate(need)]);
  const amounts = zoom < 18 ? [...figures].join("/") : `${rate(supply)}/${rate(need)}`;
  const text = letter > 0 ? `${String.fromCharCode(64 + letter)}: ${amounts}` : amounts;
  draw.labelBeside(text, x, y, half, draw.textSize(0.3 * zoom));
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
