import { type StructKind, structKindWords } from "@core/classic";
import { ART_SIZE, BUILDING_ART, OUTLINE_COLOR, OUTLINE_WIDTH } from "../../art/buildings";
import type { CanvasDrawer } from "../drawer";
import type { Shape } from "../frame";

const paths = new Map<string, Path2D>();

function pathOf(text: string): Path2D {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
}

export function kindOf(code: number): StructKind {
  return structKindWords[code] ?? "farm";
}

/** Returns a building's width and height in pixels. */
export function sizeAt(zoom: number, kind: StructKind = "farm"): number {
  return Math.max(16, Math.min(24, 1.2 * zoom), zoom) * (kind === "beacon" ? 1.35 : 1);
}

interface Look {
  isDark?: boolean;
  /** How far its sails have turned, in quarters of a turn. */
  turn?: number;
  /** Only this share of it is painted, from the ground up. */
  height?: number;
  opacity?: number;
}

export function paintArt(
  draw: CanvasDrawer,
  kind: StructKind,
  [x, y]: [x: number, y: number],
  { isDark = false, turn = 0, height = 1, opacity = 1 }: Look = {},
): void {
  const { context } = draw;
  const scale = sizeAt(draw.zoom, kind) / ART_SIZE;
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.globalAlpha = opacity;
  context.lineJoin = context.lineCap = "round";
  if (height < 1) {
    context.beginPath();
    context.rect(-ART_SIZE, ART_SIZE * (0.5 - height), 2 * ART_SIZE, ART_SIZE);
    context.clip();
  }
  const outline = (path: Path2D, width = 0): void =>
    draw.ink(OUTLINE_COLOR, width + OUTLINE_WIDTH).context.stroke(path);
  const parts = BUILDING_ART[kind];
  for (const { path, width, axle } of parts) if (!axle) outline(pathOf(path), width);
  for (const { path: text, color, darkColor = color, width, axle } of parts) {
    const path = axle ? turned(pathOf(text), axle, turn) : pathOf(text);
    if (axle) outline(path, -1);
    if (width) draw.ink(color, width).context.stroke(path);
    else draw.fill(path, isDark ? darkColor : color);
  }
  context.restore();
}

function turned(path: Path2D, [x, y]: [number, number], quarters: number): Path2D {
  const result = new Path2D();
  result.addPath(
    path,
    new DOMMatrix()
      .translate(x, y)
      .rotate(90 * quarters)
      .translate(-x, -y),
  );
  return result;
}

/** Paints a building. One that is still being paid for is faint, and rises from the ground. */
export function paintBuilding(
  draw: CanvasDrawer,
  shape: Shape,
  isDark: boolean,
  phase: number,
): void {
  const { ax: x, ay: y, bx: code, value: progress } = shape;
  const kind = kindOf(code);
  if (progress < 1) paintPlan(draw, x, y, code);
  const turn = isDark ? 0 : phase;
  if (progress > 0) paintArt(draw, kind, [x, y], { isDark, turn, height: progress });
}

/** Paints a building that is not there yet: a faint one, in a dashed square. */
export function paintPlan(draw: CanvasDrawer, x: number, y: number, code: number): void {
  const side = sizeAt(draw.zoom);
  draw.context.beginPath();
  draw.context.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
  draw.context.fillStyle = `${OUTLINE_COLOR}70`;
  draw.context.fill();
  draw.ink(draw.theme.ink, 1.5, [4, 3]).context.stroke();
  paintArt(draw, kindOf(code), [x, y], { isDark: true, opacity: 0.6 });
}
