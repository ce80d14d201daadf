import type { CanvasDrawer } from "./drawer";
import type { Shape } from "./frame";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Draws a line round the tiles that some rows cover, so that they stand out on any ground. */
export function outlineRows(draw: CanvasDrawer, rows: Shape[]): void {
  const [first] = rows;
  if (!first) return;
  const { context, zoom } = draw;
  const stepsOf = (pixels: number): number => Math.round(pixels / zoom);
  const tiles = rows.flatMap(({ ax, ay, bx }) =>
    Array.from({ length: stepsOf(bx - ax) + 1 }, (_, i) => ({
      column: stepsOf(ax - first.ax) + i,
      row: stepsOf(ay - first.ay),
    })),
  );
  const covered = new Set(tiles.map(({ column, row }) => `${column},${row}`));
  context.beginPath();
  for (const { column, row } of tiles) {
    for (const [dx, dy] of SIDES) {
      if (covered.has(`${column + dx},${row + dy}`)) continue;
      const [x, y] = [first.ax + (column + dx / 2) * zoom, first.ay + (row + dy / 2) * zoom];
      context.moveTo(x - (dy * zoom) / 2, y - (dx * zoom) / 2);
      context.lineTo(x + (dy * zoom) / 2, y + (dx * zoom) / 2);
    }
  }
  draw.ink(`${draw.theme.ink}c0`, 1.5).context.stroke();
}
