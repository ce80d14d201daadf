// Terrain from close by: coasts and ridges with rounded corners, and soil that greens.
import type { Rgb } from "./colors";
import { BYTES_PER_CELL, type Frame } from "./frame";
import type { Pen } from "./pen";

/** `Surface` in the core. */
const [SOIL, BARREN, WATER, ROCK, OUTSIDE] = [0, 1, 2, 3, 4];

/** In tiles. */
const ROUNDING = 0.42;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

const css = ([red, green, blue]: Rgb, alpha = 1): string =>
  `rgb(${red} ${green} ${blue} / ${alpha})`;

type Holds = (column: number, row: number) => boolean;

class Land {
  constructor(private readonly frame: Frame) {}

  /** Past the screen's edge, the ground is taken to go on as it is. */
  private byteAt(column: number, row: number, offset: number): number {
    const { columns, rows } = this.frame.header.ground;
    const [x, y] = [
      Math.max(0, Math.min(columns - 1, column)),
      Math.max(0, Math.min(rows - 1, row)),
    ];
    return this.frame.cells[BYTES_PER_CELL * (y * columns + x) + offset] ?? 0;
  }

  surface(column: number, row: number): number {
    return this.byteAt(column, row, 2) - 1;
  }

  tended(column: number, row: number): number {
    return this.byteAt(column, row, 0) / 255;
  }

  /** Calls `visit` with each tile, and the screen's place for its top left. */
  each(visit: (column: number, row: number, x: number, y: number) => void): void {
    const { ground, zoom } = this.frame.header;
    for (let row = 0; row < ground.rows; row++) {
      for (let column = 0; column < ground.columns; column++)
        visit(column, row, ground.x + zoom * column, ground.y + zoom * row);
    }
  }

  /** The tiles that `holds`, as one shape. Two that touch only at a corner are joined. */
  shape(holds: Holds): Path2D {
    const { ground, zoom } = this.frame.header;
    const radius = ROUNDING * zoom;
    const path = new Path2D();
    let start = 0;
    this.each((column, row, x, y) => {
      if (!holds(column, row)) {
        for (const [dx, dy] of CORNERS) {
          if (holds(column + dx, row) && holds(column, row + dy))
            fillet(
              path,
              x + (dx > 0 ? zoom : 0),
              y + (dy > 0 ? zoom : 0),
              -dx * radius,
              -dy * radius,
            );
        }
        return;
      }
      if (column === 0 || !holds(column - 1, row)) start = column;
      if (column + 1 < ground.columns && holds(column + 1, row)) return;
      const radii = CORNERS.map(([dx, dy]) => {
        const end = dx < 0 ? start : column;
        return holds(end + dx, row) || holds(end, row + dy) || holds(end + dx, row + dy)
          ? 0
          : radius;
      });
      path.roundRect(ground.x + zoom * start, y, zoom * (column - start + 1), zoom, radii);
    });
    return path;
  }
}

/** Fills an inner corner. It runs clockwise, as a rectangle does, so that no seam shows. */
function fillet(path: Path2D, x: number, y: number, across: number, down: number): void {
  const [first, second] =
    across * down > 0
      ? ([
          [across, 0],
          [0, down],
        ] as const)
      : ([
          [0, down],
          [across, 0],
        ] as const);
  path.moveTo(x, y);
  path.lineTo(x + first[0], y + first[1]);
  path.arcTo(x, y, x + second[0], y + second[1], Math.abs(across));
  path.closePath();
}

export function paintTerrain(pen: Pen, frame: Frame): void {
  const { context, theme, zoom } = pen;
  const land = new Land(frame);
  const color = (surface: number): string => css(theme.surfaces[surface] ?? theme.paper);
  const fill = (path: Path2D, style: string): void => {
    context.fillStyle = style;
    context.fill(path);
  };
  // What touches the map's edge runs on beneath it, so that only the map's own corners are round.
  const tilesOf = (surface: number): Path2D =>
    land.shape(
      (column, row) =>
        land.surface(column, row) === surface || land.surface(column, row) === OUTSIDE,
    );

  context.fillStyle = css(theme.paper);
  context.fillRect(0, 0, context.canvas.width / pen.ratio, context.canvas.height / pen.ratio);
  context.save();
  const map = land.shape((column, row) => land.surface(column, row) !== OUTSIDE);
  context.clip(map);
  fill(map, color(BARREN));
  fill(tilesOf(SOIL), color(SOIL));
  paintGrowth(pen, land);
  paintGrid(pen, frame);
  const water = tilesOf(WATER);
  fill(water, color(WATER));
  const rock = tilesOf(ROCK);
  fill(rock, css(theme.cliff));
  context.save();
  context.clip(rock);
  context.translate(0, -0.2 * zoom);
  fill(rock, color(ROCK));
  context.restore();
  paintMarks(pen, land);
  context.restore();
}

/** A tended tile is greener, and has a taller crop. */
function paintGrowth(pen: Pen, land: Land): void {
  const { context, theme, zoom } = pen;
  const crop = new Path2D();
  land.each((column, row, x, y) => {
    if (land.surface(column, row) !== SOIL) return;
    const tended = land.tended(column, row);
    if (tended > 0) {
      context.beginPath();
      context.roundRect(x + 0.04 * zoom, y + 0.04 * zoom, 0.92 * zoom, 0.92 * zoom, 0.3 * zoom);
      context.fillStyle = css(theme.lush, tended ** 0.6);
      context.fill();
    }
    const [stem, foot, height] = [x + 0.68 * zoom, y + 0.8 * zoom, (0.12 + 0.2 * tended) * zoom];
    crop.moveTo(stem - 0.6 * height, foot - height);
    crop.lineTo(stem, foot);
    crop.lineTo(stem + 0.6 * height, foot - height);
  });
  pen.ink("#3f7d2a48", Math.max(1, zoom / 22)).context.stroke(crop);
}

export function paintGrid(pen: Pen, { header: { ground, zoom } }: Frame): void {
  const { x, y, columns, rows } = ground;
  pen.context.fillStyle = pen.theme.grid;
  for (let i = 0; i <= columns; i++)
    pen.context.fillRect(pen.snap(x + i * zoom), y, pen.snap(1), rows * zoom);
  for (let i = 0; i <= rows; i++)
    pen.context.fillRect(x, pen.snap(y + i * zoom), columns * zoom, pen.snap(1));
}

/** Ripples and peaks, so that water and rock differ in more than colour. */
function paintMarks(pen: Pen, land: Land): void {
  const { zoom } = pen;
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
  pen.ink("#ffffff48", Math.max(1, zoom / 18)).context.stroke(marks);
}
