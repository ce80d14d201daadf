import type { BoardOutline, Point } from "@core/solver";

/** How much of the picture is shown on each side of its board. */
const MARGIN_SQUARES = 1.5;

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

/**
 * Returns the corners of a board and of the picture next to it. That margin shows any row or column
 * that the grid has missed.
 */
export function surroundingsOf({ corners, columns, rows }: BoardOutline, picture: Size): Point[] {
  const { centre } = framingOf(corners, picture);
  const widen = (value: number, middle: number, squares: number, end: number): number => {
    const widened = value + ((value - middle) * 2 * MARGIN_SQUARES) / squares;
    return clamp(widened, Math.min(0, value), Math.max(end, value));
  };
  return corners.map(({ x, y }) => ({
    x: widen(x, centre.x, columns, picture.width),
    y: widen(y, centre.y, rows, picture.height),
  }));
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
