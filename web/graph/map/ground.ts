import type { Frame } from "../protocol";
import type { Rgb, Theme } from "./colors";
import type { Pen } from "./pen";

const LEAST_ZOOM_FOR_GRID = 12;
const CROWD_LEVELS = 8;

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * share) as Rgb;
}

/** A pixel for each level of crowd and of tending. */
function pixelsFor(theme: Theme): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * 256 * CROWD_LEVELS);
  for (let crowd = 0; crowd < CROWD_LEVELS; crowd++) {
    for (let tended = 0; tended < 256; tended++) {
      const soil = mix(theme.paper, theme.soil, (tended / 255) ** 0.8);
      const share = crowd === 0 ? 0 : 0.4 + (0.6 * crowd) / CROWD_LEVELS;
      bytes.set([...mix(soil, theme.crowd, share), 255], 4 * (256 * crowd + tended));
    }
  }
  return new Uint32Array(bytes.buffer);
}

/** Paints the soil as one small picture, scaled up, and the grid over it. */
export class GroundPainter {
  private readonly picture = new OffscreenCanvas(1, 1);
  private readonly palettes = new Map<Theme, Uint32Array>();

  paint(pen: Pen, frame: Frame): void {
    const { context, theme } = pen;
    const { zoom, ground } = frame.header;
    const cell = zoom * ground.tilesPerCell;
    this.fillPicture(frame, theme);
    context.imageSmoothingEnabled = false;
    const { x, y, columns, rows } = ground;
    context.drawImage(this.picture, 0, 0, columns, rows, x, y, columns * cell, rows * cell);
    if (zoom < LEAST_ZOOM_FOR_GRID) return;

    const thickness = pen.snap(1);
    context.fillStyle = theme.grid;
    for (let i = 0; i <= columns; i++)
      context.fillRect(pen.snap(x + i * cell), y, thickness, rows * cell);
    for (let i = 0; i <= rows; i++)
      context.fillRect(x, pen.snap(y + i * cell), columns * cell, thickness);
  }

  private fillPicture({ header, cells }: Frame, theme: Theme): void {
    const { columns, rows } = header.ground;
    const palette = this.palettes.get(theme) ?? pixelsFor(theme);
    this.palettes.set(theme, palette);

    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      const crowd = Math.min(CROWD_LEVELS - 1, 32 - Math.clz32(cells[2 * i + 1] ?? 0));
      pixels[i] = palette[256 * crowd + (cells[2 * i] ?? 0)] ?? 0;
    }
    // It only ever grows, since each change of size makes a new buffer.
    if (this.picture.width < columns) this.picture.width = columns;
    if (this.picture.height < rows) this.picture.height = rows;
    this.picture.getContext("2d")?.putImageData(image, 0, 0);
  }
}
