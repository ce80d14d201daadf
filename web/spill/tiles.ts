/** Reads the board's packed cell data from the core (see `core/spill/app/tiles.hpp`). */
export class Tiles {
  readonly width: number;
  readonly height: number;
  private readonly pairs: Int16Array;

  constructor({ width, height }: { width: number; height: number }, data: ArrayBuffer) {
    this.width = width;
    this.height = height;
    this.pairs = new Int16Array(data);
  }

  get size(): number {
    return this.width * this.height;
  }

  get start(): number {
    return this.pairs.findIndex((value, i) => i % 2 === 1 && value === 0) >> 1;
  }

  color(cell: number): number {
    return this.pairs[2 * cell] ?? 0;
  }

  /**
   * Returns a flooded cell's distance from the start, or a negative number if it is not flooded.
   */
  depth(cell: number): number {
    return this.pairs[2 * cell + 1] ?? 0;
  }

  borders(cell: number): boolean {
    return this.depth(cell) === -1;
  }
}
