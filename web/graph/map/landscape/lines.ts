// Paints the lines between buildings. In a shape, `extra` is what a line carries, and `value` the
// most that it can.
import { OUTLINE_COLOR, POWER_COLOR } from "../../art/buildings";
import { arrowhead } from "../arrowhead";
import type { CanvasDrawer } from "../drawer";
import type { Shape } from "../frame";

const EMPTY_COLOR = "#c9c4ee";
/** The distance in tiles between the sparks on a line that carries one unit. */
const SPARK_SPACING = 1.8;

const fullnessOf = ({ extra: carried, value: capacity }: Shape): number =>
  Math.max(0, carried) / capacity;

function widthOf({ zoom }: CanvasDrawer, { value: capacity }: Shape): number {
  return Math.min(4, Math.max(2.2, zoom / 11)) * capacity ** 0.7;
}

/** A full line is bright across its whole width. An empty one is pale and dashed. */
export function paintLine(draw: CanvasDrawer, shape: Shape): void {
  const { ax, ay, bx, by } = shape;
  const [width, fullness] = [widthOf(draw, shape), fullnessOf(shape)];
  draw.ink(`${OUTLINE_COLOR}b0`, width + 2.5).line(ax, ay, bx, by);
  if (fullness > 0) draw.ink(POWER_COLOR, width * (0.25 + 0.75 * fullness));
  else draw.ink(EMPTY_COLOR, 0.6 * width, [5, 4]);
  draw.line(ax, ay, bx, by);
  arrowhead(draw, shape, fullness > 0 ? POWER_COLOR : EMPTY_COLOR, 0.5);
  draw.ink(OUTLINE_COLOR, 1).context.stroke();
}

/** Paints the sparks that travel along a line. The more it carries, the more there are. */
export function paintSparks(draw: CanvasDrawer, shape: Shape, phase: number): void {
  const { ax, ay, bx, by, extra: carried } = shape;
  if (carried <= 0) return;
  const tiles = Math.hypot(bx - ax, by - ay) / draw.zoom;
  const count = Math.max(1, Math.round((tiles / SPARK_SPACING) * Math.min(2, carried)));
  const radius = 0.5 * widthOf(draw, shape) + 1.3;
  for (let spark = 0; spark < count; spark++) {
    const along = (spark + phase) / count;
    const [x, y] = [ax + (bx - ax) * along, ay + (by - ay) * along];
    draw.disc(x, y, 2 * radius, `${POWER_COLOR}50`);
    draw.disc(x, y, radius, "#fffbe0");
  }
}

/** Paints a dial in the middle of a line that is neither empty nor full. */
export function paintDial(draw: CanvasDrawer, shape: Shape): void {
  const fullness = fullnessOf(shape);
  if (fullness < 0.005 || fullness > 0.999) return;
  const [x, y] = [(shape.ax + shape.bx) / 2, (shape.ay + shape.by) / 2];
  const radius = Math.min(8, Math.max(5, 0.2 * draw.zoom));
  draw.disc(x, y, radius + 1.5, OUTLINE_COLOR);
  draw.disc(x, y, radius, "#5a5590");
  draw.disc(x, y, radius, POWER_COLOR, Math.min(0.9, fullness));
}
