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

/** Paints the ring around a lighthouse that shows its remaining time, and pulses near the end. */
export function paintCountdown(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax: x, ay: y, bx: seconds, value: share } = shape;
  const radius = 0.7 * sizeAt(draw.zoom, "beacon");
  const isUrgent = share <= 1 / 3;
  const color = isUrgent ? colors.danger : draw.theme.ink;
  if (isUrgent) draw.disc(x, y, radius * (1.2 + 0.9 * phase), `${colors.danger}60`);
  draw.ink(`${draw.theme.blank}a0`, 6).ring(x, y, radius);
  draw.context.beginPath();
  draw.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  draw.ink(color, 4).context.stroke();
  if (isUrgent) draw.labelBeside(String(Math.ceil(seconds)), x, y, radius, color);
}
