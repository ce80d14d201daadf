import { type FrameData, type ShapeType, shapeTypeWords } from "@core/classic";

/**
 * Each cell of the ground has three bytes: the farms' work, the number of structs and the surface.
 */
export const BYTES_PER_CELL = 3;

/** One item to draw. `core/graph/scene/shapes.hpp` says what the numbers mean for each type. */
export interface Shape {
  ax: number;
  ay: number;
  bx: number;
  by: number;
  value: number;
  extra: number;
}

const FLOATS_PER_SHAPE = 7;

/** One frame of the map. It reads the binary data of a `getFrame` reply without copying it. */
export class Frame {
  readonly cells: Uint8Array;
  private readonly floats: Float32Array;

  constructor(readonly header: FrameData) {
    this.floats = new Float32Array(header.data, 0, header.shapes * FLOATS_PER_SHAPE);
    this.cells = new Uint8Array(header.data, this.floats.byteLength);
  }

  get hasTerrain(): boolean {
    return Boolean(this.cells[2]);
  }

  all(type: ShapeType): Shape[] {
    const shapes: Shape[] = [];
    this.each(type, (shape) => shapes.push(shape));
    return shapes;
  }

  each(type: ShapeType, draw: (shape: Shape) => void): void {
    const code = shapeTypeWords.indexOf(type);
    const field = (at: number): number => this.floats[at] ?? 0;
    for (let at = 0; at < this.floats.length; at += FLOATS_PER_SHAPE) {
      if (field(at) !== code) continue;
      draw({
        ax: field(at + 1),
        ay: field(at + 2),
        bx: field(at + 3),
        by: field(at + 4),
        value: field(at + 5),
        extra: field(at + 6),
      });
    }
  }
}
