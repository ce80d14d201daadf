import { type FrameData, type Type as ShapeType, typeWords } from "@core/graph";

/** How well a cell of the ground is tended, how many structs stand on it, and its surface. */
export const BYTES_PER_CELL = 3;

/** `core/graph/scene/scene.hpp` says what the numbers mean for each type of shape. */
export interface Shape {
  ax: number;
  ay: number;
  bx: number;
  by: number;
  value: number;
  extra: number;
}

const FLOATS_PER_SHAPE = 7;

/** What to draw: a `getFrame` reply, with its data read in place. */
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

  each(type: ShapeType, draw: (shape: Shape) => void): void {
    const code = typeWords.indexOf(type);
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
