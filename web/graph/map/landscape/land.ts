// Reads the ground of a frame, and fills in what lies beyond the edge of the map.
import type { LabelBox } from "../drawer";
import { BYTES_PER_CELL, type Frame } from "../frame";

/** In the order of the core's `Surface`. Forest is what the page shows for land outside the map. */
const SURFACES = ["soil", "barren", "water", "rock", "forest"] as const;
export type Surface = (typeof SURFACES)[number];

/** One tile of the ground. */
export interface Plot {
  column: number;
  row: number;
  /** The position of its centre on the screen. */
  x: number;
  y: number;
  surface: Surface;
  isOutside: boolean;
  /** How hard farms work it, from 0 to 1. */
  work: number;
  /** Its place in the world, as a key. */
  place: string;
  /** Returns numbers from 0 to 1 that look random, but are always the same for this place. */
  noise(index: number): number;
}

/** How far along the edge of the map `continueEdges` looks, each way. */
const LONGEST_STRETCH = 6;

/** How much a player loses if a tile is hidden. A hidden rock misleads the most. */
const IMPORTANCE: Record<Surface, number> = { rock: 5, soil: 2, barren: 1, water: 0, forest: 0 };

function noiseAt(x: number, y: number, index: number): number {
  const mixed =
    Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(index + 1, 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export class Land {
  /** Row by row. */
  readonly plots: Plot[];
  readonly zoom: number;
  readonly columns: number;
  readonly hasFarms: boolean;

  constructor(private readonly frame: Frame) {
    const { ground, zoom } = frame.header;
    this.zoom = zoom;
    this.hasFarms = frame.header.hasFarms;
    this.columns = ground.columns;
    this.plots = Array.from({ length: ground.columns * ground.rows }, (_, cell) => {
      const [column, row] = [cell % ground.columns, Math.floor(cell / ground.columns)];
      const [tileX, tileY] = [ground.first.x + column, ground.first.y + row];
      const surface = SURFACES[(frame.cells[BYTES_PER_CELL * cell + 2] ?? 0) - 1] ?? "forest";
      return {
        column,
        row,
        x: ground.x + zoom * (column + 0.5),
        y: ground.y + zoom * (row + 0.5),
        surface,
        isOutside: surface === "forest",
        work: (frame.cells[BYTES_PER_CELL * cell] ?? 0) / 255,
        place: `${tileX},${tileY}`,
        noise: (index) => noiseAt(tileX, tileY, index),
      };
    });
    this.continueEdges();
  }

  /** Returns a plot. A position beyond the frame gives the nearest one in it. */
  at(column: number, row: number): Plot {
    const { columns, rows } = this.frame.header.ground;
    return this.plots[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)] as Plot;
  }

  /** Returns the plot under a position on the screen. */
  under(x: number, y: number): Plot {
    const { ground } = this.frame.header;
    return this.at(Math.floor((x - ground.x) / this.zoom), Math.floor((y - ground.y) / this.zoom));
  }

  /** Rates the ground that a box would hide. Water and all that is beyond the map count for nothing. */
  hiddenBy([x, y, halfWidth, halfHeight]: LabelBox): number {
    let hidden = 0;
    for (const across of [-0.8, -0.4, 0, 0.4, 0.8]) {
      for (const down of [-0.5, 0.5]) {
        const { surface, isOutside } = this.under(x + across * halfWidth, y + down * halfHeight);
        if (!isOutside) hidden += IMPORTANCE[surface];
      }
    }
    return hidden;
  }

  /** Returns the place in the world of a position on the screen, which may be beyond the frame. */
  placeAt(x: number, y: number): string {
    const { first, ...corner } = this.frame.header.ground;
    const tiles = (pixels: number): number => Math.floor(pixels / this.zoom);
    return `${first.x + tiles(x - corner.x)},${first.y + tiles(y - corner.y)}`;
  }

  /**
   * Lets the sea and the mountains go on beyond the map. A plot there gets the commonest surface of
   * the nearest stretch of the map's edge, so a narrow headland soon ends.
   */
  private continueEdges(): void {
    const inside = this.plots.filter(({ isOutside }) => !isOutside);
    const [first, last] = [inside[0], inside.at(-1)];
    if (!first || !last) return;
    const nearestTo = (column: number, row: number): Plot =>
      this.at(clamp(column, first.column, last.column), clamp(row, first.row, last.row));
    for (const plot of this.plots.filter(({ isOutside }) => isOutside)) {
      const { column, row } = plot;
      const nearest = nearestTo(column, row);
      const [across, down] = [Math.abs(column - nearest.column), Math.abs(row - nearest.row)];
      // Right beside the map only the nearest tile counts, because a Pump needs real water.
      const reach = Math.min(LONGEST_STRETCH, 2 * (Math.max(across, down) - 1));
      const stretch = Array.from({ length: 2 * reach + 1 }, (_, i) =>
        down > across ? nearestTo(column + i - reach, row) : nearestTo(column, row + i - reach),
      );
      const shareOf = (surface: Surface): number =>
        stretch.filter((each) => !each.isOutside && each.surface === surface).length /
        stretch.length;
      if (shareOf("water") > 0.3) plot.surface = "water";
      else if (shareOf("rock") > 0.4) plot.surface = "rock";
    }
  }
}
