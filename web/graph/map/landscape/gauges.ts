// Shows amounts of power as lightning bolts. One whole bolt is what one full line carries.
import { BOLT, OUTLINE_COLOR, POWER_COLOR } from "../../art/buildings";
import { rate } from "../../rate";
import type { CanvasDrawer } from "../drawer";
import type { Shape } from "../frame";
import { sizeAt } from "./buildings";
import type { Land } from "./land";

const bolt = new Path2D(BOLT);

/** A larger amount gets one wide cell with a number. */
const MOST_BOLTS = 6;
/** A gauge that is nearly full must not look full. */
const FULLEST_WHEN_SHORT = 0.6;
const EPSILON = 0.001;
const [EMPTY_COLOR, WANTED_COLOR] = ["#45416f", "#c9c4ee"];

/** Splits an amount into whole units and a rest, so 2.5 gives 1, 1 and 0.5. */
function unitsOf(amount: number): number[] {
  return Array.from({ length: Math.ceil(amount - EPSILON) }, (_, i) => Math.min(1, amount - i));
}

/** Paints a part of a unit as a dial, like that of a line. `filled` is the share that has power. */
function paintPart(
  draw: CanvasDrawer,
  [x, y]: [number, number],
  height: number,
  part: number,
  filled: number,
): void {
  const [radius, share] = [0.42 * height, Math.min(0.9, part)];
  draw.disc(x, y, radius + 1.2, OUTLINE_COLOR);
  draw.disc(x, y, radius, EMPTY_COLOR);
  draw.disc(x, y, radius, WANTED_COLOR, share);
  if (filled > 0) draw.disc(x, y, radius, POWER_COLOR, share * filled);
}

const isWhole = (unit: number): boolean => unit > 1 - EPSILON;

function paintBolt(draw: CanvasDrawer, x: number, y: number, height: number, color: string): void {
  const { context } = draw;
  context.save();
  context.translate(x, y);
  context.scale(height / 10, height / 10);
  context.lineJoin = "round";
  if (color === POWER_COLOR) draw.ink(OUTLINE_COLOR, 2.2).context.stroke(bolt);
  draw.fill(bolt, color);
  context.restore();
}

/** Paints a lighthouse's gauge: a cell for each unit that it needs, filled by the `supply`. */
export function paintNeed(draw: CanvasDrawer, shape: Shape, supply: number, land?: Land): void {
  const { ax, ay, bx: need, extra: letter } = shape;
  const { context } = draw;
  const height = draw.textSize(Math.min(22, Math.max(15, 0.5 * draw.zoom)));
  const isLarge = need > MOST_BOLTS;
  const units = isLarge ? [need] : unitsOf(need);
  const widthOf = (unit: number): number => height * (isLarge ? 2.6 : isWhole(unit) ? 0.85 : 1.15);
  const [rim, letterWidth] = [2, letter > 0 ? 0.8 * height : 0];
  const width = units.reduce((sum, unit) => sum + widthOf(unit) + rim, rim + letterWidth);
  const radius = sizeAt(draw.zoom, "beacon") / 2;
  const [x, y] = draw.placeBeside(ax, ay, radius, [width / 2, height / 2 + rim], land);

  const box = (left: number, across: number, color: string, margin = 0): void => {
    context.beginPath();
    context.roundRect(left, y - height / 2 - margin, across, height + 2 * margin, 3 + margin);
    context.fillStyle = color;
    context.fill();
  };
  let left = x - width / 2;
  box(left, width, OUTLINE_COLOR, rim);
  if (letter > 0) {
    const name = String.fromCharCode(64 + letter);
    draw.label(name, left + rim / 2 + letterWidth / 2, y, draw.theme.ink, 0.82 * height);
  }
  left += rim + letterWidth;
  for (const [i, unit] of units.entries()) {
    const across = widthOf(unit);
    const share = Math.max(0, (supply - i) / unit);
    const filled = share > 1 - EPSILON ? 1 : Math.min(share, FULLEST_WHEN_SHORT);
    box(left, across, EMPTY_COLOR);
    if (filled > 0) box(left, across * filled, POWER_COLOR);
    const centre = left + across / 2;
    const color = filled > 0.5 ? OUTLINE_COLOR : WANTED_COLOR;
    if (isLarge) draw.label(rate(need), centre, y, draw.theme.ink, 0.82 * height);
    else if (isWhole(unit)) paintBolt(draw, centre, y, 0.8 * height, color);
    else paintPart(draw, [centre, y], 0.9 * height, unit, filled);
    left += across + rim;
  }
}

/** Paints what a power station or a farm makes, as a row of bolts beside it. */
export function paintOutput(
  draw: CanvasDrawer,
  { ax, ay, by: made, value: progress }: Shape,
  land?: Land,
): void {
  if (progress < 1 || made < 0.05) return;
  const radius = sizeAt(draw.zoom) / 2;
  if (made > MOST_BOLTS) {
    draw.labelBeside(`+${Math.floor(made)}`, ax, ay, radius, POWER_COLOR);
    return;
  }
  const height = draw.textSize(Math.min(18, Math.max(13, 0.45 * draw.zoom)));
  const [units, spacing] = [unitsOf(made), 0.8 * height];
  const [x, y] = draw.placeBeside(ax, ay, radius, [(units.length * spacing) / 2, height / 2], land);
  for (const [i, unit] of units.entries()) {
    const centre = x + (i - (units.length - 1) / 2) * spacing;
    if (isWhole(unit)) paintBolt(draw, centre, y, height, POWER_COLOR);
    else paintPart(draw, [centre, y], height, unit, 1);
  }
}
