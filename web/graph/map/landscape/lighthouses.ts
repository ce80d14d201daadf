import { ART_SIZE, LAMP_Y, POWER_COLOR } from "../../art/buildings";
import { colors } from "../colors";
import type { CanvasDrawer } from "../drawer";
import type { Shape } from "../frame";
import { paintArt, sizeAt } from "./buildings";

/** Paints the glow of a lamp, and a beam that sweeps round once in four cycles of the animation. */
export function paintBeam(draw: CanvasDrawer, shape: Shape, light: number, cycles: number): void {
  if (light === 0) return;
  const { context } = draw;
  const size = sizeAt(draw.zoom, "beacon");
  const [x, y] = [shape.ax, shape.ay + (LAMP_Y * size) / ART_SIZE];
  draw.glow(x, y, 0.9 * size * light, POWER_COLOR);
  const length = 2.4 * size * light * Math.cos((Math.PI / 2) * cycles);
  for (const end of [x - length, x + length]) {
    const beam = context.createLinearGradient(x, y, end, y);
    beam.addColorStop(0, "#fff6b8e0");
    beam.addColorStop(1, "#fff6b800");
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(end, y - 0.4 * size);
    context.lineTo(end, y + 0.4 * size);
    context.fillStyle = beam;
    context.fill();
  }
}

export function paintLighthouse(draw: CanvasDrawer, { ax, ay, value: isLit }: Shape): void {
  paintArt(draw, "beacon", [ax, ay], { isDark: !isLit });
}

/** Rings a lighthouse whose supply the player's next edit would change. A solid ring means enough. */
export function paintSupplyRing(draw: CanvasDrawer, { ax, ay, value: isFed }: Shape): void {
  const radius = 0.75 * sizeAt(draw.zoom, "beacon");
  if (isFed) draw.disc(ax, ay, radius, `${POWER_COLOR}60`);
  draw.ink(isFed ? POWER_COLOR : draw.theme.ink, 2, isFed ? [] : [4, 3]).ring(ax, ay, radius);
}

/** A countdown's glow pulses once this share of its time is left. */
const LAST_CALL = 0.4;

const countdownRadius = (zoom: number): number => 0.72 * sizeAt(zoom, "beacon");

/** Paints a red glow under a dark lighthouse, and a ring that shows its remaining time. */
export function paintCountdown(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, value: share } = shape;
  const radius = countdownRadius(draw.zoom);
  draw.glow(x, y, radius * (share <= LAST_CALL ? 2.4 + phase : 2.2), colors.danger);
  draw.disc(x, y, radius, "#ffd5db");
  draw.ink(draw.theme.blank, 7).ring(x, y, radius);
  draw.context.beginPath();
  draw.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  draw.ink(colors.danger, 4).context.stroke();
}

export function paintSecondsLeft(draw: CanvasDrawer, { ax, ay, bx: seconds }: Shape): void {
  const radius = countdownRadius(draw.zoom) + 4;
  if (seconds > 0) draw.labelBeside(String(seconds), ax, ay, radius, draw.theme.ink);
}

/** Paints the lighthouse that appears next. It is faint, and rises from the ground. */
export function paintNextLighthouse(draw: CanvasDrawer, { ax, ay, value: height }: Shape): void {
  draw.ink(POWER_COLOR, 2, [4, 4]).ring(ax, ay, countdownRadius(draw.zoom));
  draw.context.setLineDash([]);
  paintArt(draw, "beacon", [ax, ay], { isDark: true, height, opacity: 0.7 });
}
