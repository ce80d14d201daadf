import type { GroundPlace } from "@core/graph";
import type { Rgb, Theme } from "./colors";
import { BYTES_PER_CELL, type Frame } from "./frame";
import type { Pen } from "./pen";
import { paintGrid, paintTerrain } from "./terrain";

const LEAST_ZOOM_FOR_GRID = 12;
const LEAST_ZOOM_FOR_TERRAIN = 8;
const CROWD_LEVELS = 8;

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * share) as Rgb;
}

/** A pixel for each surface, and each level of crowd and of tending. Surface 0 is Classic's. */
function paletteFor(theme: Theme): Uint32Array {
  const { paper, soil, lush, surfaces } = theme;
  const ranges: [Rgb, Rgb][] = [
    [paper, soil],
    ...surfaces.map((bare, i): [Rgb, Rgb] => [bare, i === 0 ? lush : bare]),
  ];
  const bytes = new Uint8ClampedArray(4 * 256 * CROWD_LEVELS * ranges.length);
  let at = 0;
  for (const [bare, tilled] of ranges) {
    for (let crowd = 0; crowd < CROWD_LEVELS; crowd++) {
      const share = crowd === 0 ? 0 : 0.4 + (0.6 * crowd) / CROWD_LEVELS;
      for (let tended = 0; tended < 256; tended++, at += 4) {
        bytes.set([...mix(mix(bare, tilled, (tended / 255) ** 0.8), theme.crowd, share), 255], at);
      }
    }
  }
  return new Uint32Array(bytes.buffer);
}

const palettes = new Map<Theme, Uint32Array>();

/** A pixel for each cell of the ground. */
export function pictureOf(
  { columns, rows }: GroundPlace,
  cells: Uint8Array,
  theme: Theme,
): ImageData {
  const palette = palettes.get(theme) ?? paletteFor(theme);
  palettes.set(theme, palette);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0, at = 0; i < pixels.length; i++, at += BYTES_PER_CELL) {
    const crowd = Math.min(CROWD_LEVELS - 1, 32 - Math.clz32(cells[at + 1] ?? 0));
    pixels[i] =
      palette[256 * (CROWD_LEVELS * (cells[at + 2] ?? 0) + crowd) + (cells[at] ?? 0)] ?? 0;
  }
  return image;
}

/** Paints Classic's soil, and terrain from afar, as one small picture that is scaled up. */
export class GroundPainter {
  readonly picture = new OffscreenCanvas(1, 1);

  paint(pen: Pen, frame: Frame): void {
    const { context, theme } = pen;
    const { zoom, ground } = frame.header;
    const cell = zoom * ground.tilesPerCell;
    if (frame.hasTerrain && zoom >= LEAST_ZOOM_FOR_TERRAIN && ground.tilesPerCell === 1) {
      paintTerrain(pen, frame);
      return;
    }
    this.fillPicture(frame, theme);
    context.imageSmoothingEnabled = false;
    const { x, y, columns, rows } = ground;
    context.drawImage(this.picture, 0, 0, columns, rows, x, y, columns * cell, rows * cell);
    if (zoom >= LEAST_ZOOM_FOR_GRID && ground.tilesPerCell === 1) paintGrid(pen, frame);
  }

  private fillPicture({ header, cells }: Frame, theme: Theme): void {
    const { columns, rows } = header.ground;
    const image = pictureOf(header.ground, cells, theme);
    // It only ever grows, since each change of size makes a new buffer.
    if (this.picture.width < columns) this.picture.width = columns;
    if (this.picture.height < rows) this.picture.height = rows;
    this.picture.getContext("2d")?.putImageData(image, 0, 0);
  }
}
