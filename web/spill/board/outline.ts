type Point = [x: number, y: number];

/** The four directions, in clockwise order: right, down, left and up. */
const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * For each direction from a grid corner, the offset of the cell on the right-hand side of that
 * edge.
 */
const RIGHT_OF: Point[] = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

type CellPredicate = (x: number, y: number) => boolean;

/**
 * Returns the outline of a set of cells, including any holes, as closed loops with rounded corners.
 */
export function outline(
  width: number,
  height: number,
  inside: CellPredicate,
  cell: number,
  radius: number,
): Path2D {
  const path = new Path2D();
  const walked = new Set<number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Every loop has an edge along the top of some cell.
      if (!inside(x, y) || inside(x, y - 1) || walked.has(y * width + x)) continue;
      const corners = walk(x, y, inside, (topX, topY) => walked.add(topY * width + topX));
      path.moveTo((x + 0.5) * cell, y * cell);
      corners.forEach(([cornerX, cornerY], i) => {
        const [nextX, nextY] = corners[(i + 1) % corners.length] ?? [x, y];
        path.arcTo(cornerX * cell, cornerY * cell, nextX * cell, nextY * cell, radius);
      });
      path.closePath();
    }
  }
  return path;
}

/** Traces one loop clockwise, starting at the top edge of a cell, and returns its corners. */
function walk(
  firstX: number,
  firstY: number,
  inside: CellPredicate,
  onTopEdge: (x: number, y: number) => void,
): Point[] {
  const corners: Point[] = [];
  let [x, y, heading] = [firstX, firstY, 0];
  const insideOnRight = (direction: number): boolean => {
    const [dx, dy] = RIGHT_OF[direction % 4] ?? [0, 0];
    return inside(x + dx, y + dy);
  };
  do {
    if (heading === 0) onTopEdge(x, y);
    const [dx, dy] = STEPS[heading] ?? [0, 0];
    x += dx;
    y += dy;
    let turn = 0;
    if (!insideOnRight(heading)) turn = 1;
    else if (insideOnRight(heading + 3)) turn = 3;
    if (turn > 0) corners.push([x, y]);
    heading = (heading + turn) % 4;
  } while (x !== firstX || y !== firstY || heading !== 0);
  return corners;
}
