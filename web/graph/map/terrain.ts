// Paints terrain in close-up, with rounded coasts and ridges, and crops on worked soil.

import type { CanvasDrawer } from "./drawer";
import { BYTES_PER_CELL, type Frame } from "./frame";

/** The values of the core's `Surface` enum. */
const [SOIL, BARREN, WATER, ROCK, OUTSIDE] = [0, 1, 2, 3, 4];

/** The radius of rounded corners, in tiles. */
const ROUNDING = 0.42;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

type TilePredicate = (column: number, row: number) => boolean;

/** Gives access to a frame's ground by column and row. */
class TerrainGrid {
  constructor(private readonly frame: Frame) {}

  /** Reads one byte of a cell. A position outside the frame uses the nearest cell inside it. */
  private byteAt(column: number, row: number, offset: number): number {
    const { columns, rows } = this.frame.header.ground;
    const x = Math.max(0, Math.min(columns - 1, column));
    const y = Math.max(0, Math.min(rows - 1, row));
    return this.frame.cells[BYTES_PER_CELL * (y * columns + x) + offset] ?? 0;
  }

  surface(column: number, row: number): number {
    return this.byteAt(column, row, 2) - 1;
  }

  work(column: number, row: number): number {
    return this.byteAt(column, row, 0) / 255;
  }

  /** Calls `visit` for each tile, with the screen position of its top left corner. */
  each(visit: (column: number, row: number, x: number, y: number) => void): void {
    const { ground, zoom } = this.frame.header;
    for (let row = 0; row < ground.rows; row++) {
      for (let column = 0; column < ground.columns; column++)
        visit(column, row, ground.x + zoom * column, ground.y + zoom * row);
    }
  }

  /** Returns the rounded outline of the tiles that pass a test. Diagonal neighbours are joined. */
  shape(holds: TilePredicate): Path2D {
    const { ground, zoom } = this.frame.header;
    const radius = ROUNDING * zoom;
    const path = new Path2D();
    let start = 0;
    this.each((column, row, x, y) => {
      if (!holds(column, row)) {
        for (const [dx, dy] of CORNERS) {
          if (!holds(column + dx, row) || !holds(column, row + dy)) continue;
          const [cornerX, cornerY] = [x + (dx > 0 ? zoom : 0), y + (dy > 0 ? zoom : 0)];
          fillet(path, cornerX, cornerY, -dx * radius, -dy * radius);
        }
        return;
      }
      if (column === 0 || !holds(column - 1, row)) start = column;
      if (column + 1 < ground.columns && holds(column + 1, row)) return;
      const radii = CORNERS.map(([dx, dy]) => {
        const end = dx < 0 ? start : column;
        const isJoined = holds(end + dx, row) || holds(end, row + dy) || holds(end + dx, row + dy);
        return isJoined ? 0 : radius;
      });
      path.roundRect(ground.x + zoom * start, y, zoom * (column - start + 1), zoom, radii);
    });
    return path;
  }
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

export function paintTerrain(draw: CanvasDrawer, frame: Frame): void {
  const { context, theme, zoom } = draw;
  const land = new TerrainGrid(frame);
  const color = (surface: number): string => theme.surfaces[surface] ?? theme.paper;
  const fill = (path: Path2D, style: string): void => {
    context.fillStyle = style;
    context.fill(path);
  };
  // Tiles at the map's edge are extended outwards, so that their corners are not rounded there.
  const tilesOf = (surface: number): Path2D =>
    land.shape((column, row) => [surface, OUTSIDE].includes(land.surface(column, row)));

  context.fillStyle = theme.paper;
  context.fillRect(0, 0, context.canvas.width / draw.ratio, context.canvas.height / draw.ratio);
  context.save();
  const map = land.shape((column, row) => land.surface(column, row) !== OUTSIDE);
  context.clip(map);
  fill(map, color(BARREN));
  fill(tilesOf(SOIL), color(SOIL));
  paintGrowth(draw, land);
  paintGrid(draw, frame);
  const water = tilesOf(WATER);
  fill(water, color(WATER));
  const rock = tilesOf(ROCK);
  fill(rock, theme.cliff);
  context.save();
  context.clip(rock);
  context.translate(0, -0.2 * zoom);
  fill(rock, color(ROCK));
  context.restore();
  paintMarks(draw, land);
  context.restore();
}

/** Paints the crops. The more a tile is worked, the greener it is and the taller its crop. */
function paintGrowth(draw: CanvasDrawer, land: TerrainGrid): void {
  const { context, theme, zoom } = draw;
  const crop = new Path2D();
  land.each((column, row, x, y) => {
    if (land.surface(column, row) !== SOIL) return;
    const work = land.work(column, row);
    if (work > 0) {
      context.beginPath();
      context.roundRect(x + 0.04 * zoom, y + 0.04 * zoom, 0.92 * zoom, 0.92 * zoom, 0.3 * zoom);
      context.fillStyle = theme.lush;
      context.globalAlpha = work ** 0.6;
      context.fill();
    }
    const [stem, foot, height] = [x + 0.68 * zoom, y + 0.8 * zoom, (0.12 + 0.2 * work) * zoom];
    crop.moveTo(stem - 0.6 * height, foot - height);
    crop.lineTo(stem, foot);
    crop.lineTo(stem + 0.6 * height, foot - height);
  });
  context.globalAlpha = 1;
  draw.ink("#3f7d2a48", Math.max(1, zoom / 22)).context.stroke(crop);
}

export function paintGrid(draw: CanvasDrawer, { header: { ground, zoom } }: Frame): void {
  const { x, y, columns, rows } = ground;
  draw.context.fillStyle = draw.theme.grid;
  for (let i = 0; i <= columns; i++)
    draw.context.fillRect(draw.snap(x + i * zoom), y, draw.snap(1), rows * zoom);
  for (let i = 0; i <= rows; i++)
    draw.context.fillRect(x, draw.snap(y + i * zoom), columns * zoom, draw.snap(1));
}

/** Paints ripples and peaks, so that water and rock can be told apart without colour. */
function paintMarks(draw: CanvasDrawer, land: TerrainGrid): void {
  const { zoom } = draw;
  const marks = new Path2D();
  land.each((column, row, x, y) => {
    const surface = land.surface(column, row);
    const to = (across: number, down: number): [number, number] => [
      x + across * zoom,
      y + down * zoom,
    ];
    if (surface === WATER) {
      marks.moveTo(...to(0.28, 0.5));
      marks.bezierCurveTo(...to(0.45, 0.34), ...to(0.55, 0.66), ...to(0.72, 0.5));
    } else if (surface === ROCK) {
      marks.moveTo(...to(0.25, 0.58));
      marks.lineTo(...to(0.48, 0.24));
      marks.lineTo(...to(0.72, 0.58));
    }
  });
  draw.ink("#ffffff48", Math.max(1, zoom / 18)).context.stroke(marks);
}
