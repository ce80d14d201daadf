import type { Point } from "@core/solver";

export interface Size {
  width: number;
  height: number;
}

/** Which part of a picture a view shows: the pixel at its centre, and the size of a pixel. */
export interface Framing {
  centre: Point;
  scale: number;
}

/** Frames some points as closely as possible, leaving `margin` CSS pixels round them. */
export function framingOf(points: Point[], room: Size, margin = 0): Framing {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const scaleOf = (space: number, length: number): number =>
    Math.max(1, space - 2 * margin) / Math.max(1, length);
  return {
    centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
    scale: Math.min(scaleOf(room.width, right - left), scaleOf(room.height, bottom - top)),
  };
}

export function wholeOf({ width, height }: Size): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: height },
  ];
}

/** Converts a picture's pixel to a position in a view. */
export function toView({ x, y }: Point, { centre, scale }: Framing, room: Size): Point {
  return {
    x: (x - centre.x) * scale + room.width / 2,
    y: (y - centre.y) * scale + room.height / 2,
  };
}

/** Converts a position in a view to the picture's pixel there. */
export function toPicture({ x, y }: Point, { centre, scale }: Framing, room: Size): Point {
  return {
    x: (x - room.width / 2) / scale + centre.x,
    y: (y - room.height / 2) / scale + centre.y,
  };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
