import type { CanvasDrawer } from "./drawer";
import type { Shape } from "./frame";

/**
 * Paints an arrowhead, which shows a connection's direction even without the animation. Its tip is
 * `gap` tiles from the receiver's centre.
 */
export function arrowhead(
  { context, zoom }: CanvasDrawer,
  { ax, ay, bx, by }: Shape,
  color: string,
  gap: number,
): void {
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [((bx - ax) / length) * zoom, ((by - ay) / length) * zoom];
  const [back, half] = [gap + 0.3, 0.17];
  context.beginPath();
  context.moveTo(bx - dx * gap, by - dy * gap);
  context.lineTo(bx - dx * back - dy * half, by - dy * back + dx * half);
  context.lineTo(bx - dx * back + dy * half, by - dy * back - dx * half);
  context.closePath();
  context.fillStyle = color;
  context.fill();
}
