import type { Land, Plot } from "./land";

/** The radius of rounded corners, in tiles. */
const ROUNDING = 0.48;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Returns the rounded shape of the plots that pass a test. Diagonal neighbours are joined. */
export function shapeOf(land: Land, isIncluded: (plot: Plot) => boolean): Path2D {
  const { zoom } = land;
  const holds = (column: number, row: number): boolean => isIncluded(land.at(column, row));
  const radius = ROUNDING * zoom;
  const path = new Path2D();
  let start = 0;
  for (const { column, row, x, y } of land.plots) {
    if (!holds(column, row)) {
      for (const [dx, dy] of CORNERS) {
        if (!holds(column + dx, row) || !holds(column, row + dy)) continue;
        fillet(path, x + (dx * zoom) / 2, y + (dy * zoom) / 2, -dx * radius, -dy * radius);
      }
      continue;
    }
    if (column === 0 || !holds(column - 1, row)) start = column;
    if (column + 1 < land.columns && holds(column + 1, row)) continue;
    const radii = CORNERS.map(([dx, dy]) => {
      const end = dx < 0 ? start : column;
      const isJoined = holds(end + dx, row) || holds(end, row + dy) || holds(end + dx, row + dy);
      return isJoined ? 0 : radius;
    });
    const width = zoom * (column - start + 1);
    path.roundRect(x + zoom / 2 - width, y - zoom / 2, width, zoom, radii);
  }
  return path;
}

/**
 * Adds a rounded inner corner to a path. It runs clockwise like the rectangles, so no seam shows.
 */
function fillet(path: Path2D, x: number, y: number, across: number, down: number): void {
  const [firstX, firstY] = across * down > 0 ? [across, 0] : [0, down];
  path.moveTo(x, y);
  path.lineTo(x + firstX, y + firstY);
  path.arcTo(x, y, x + across - firstX, y + down - firstY, Math.abs(across));
  path.closePath();
}
