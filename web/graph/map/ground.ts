import type { GroundPlace } from "@core/graph";
import type { Rgb, Theme } from "./colors";
import { BYTES_PER_CELL, type Frame } from "./frame";
import type { Pen } from "./pen";

const LEAST_ZOOM_FOR_GRID = 12;
const CROWD_LEVELS = 8;

/** `Surface` in the core. */
const WATER = 2;
const OUTSIDE = 4;

/** By surface: a line through points of the tile. */
const MARKS: ({ color: string; points: [number, number][] } | undefined)[] = [
  {
    color: "#3f7d2a38",
    points: [
      [0.62, 0.68],
      [0.7, 0.82],
      [0.8, 0.66],
    ],
  },
  undefined,
  {
    color: "#ffffff40",
    points: [
      [0.25, 0.55],
      [0.38, 0.47],
      [0.5, 0.55],
      [0.62, 0.47],
      [0.75, 0.55],
    ],
  },
  {
    color: "#ffffff48",
    points: [
      [0.2, 0.72],
      [0.45, 0.3],
      [0.6, 0.55],
      [0.68, 0.46],
      [0.82, 0.72],
    ],
  },
];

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

/** Ripples, peaks and tufts, so that the surfaces differ in more than colour. */
function paintSurfaces(pen: Pen, { header: { ground, zoom }, cells }: Frame): void {
  const { context, theme } = pen;
  for (let i = 0; i < ground.columns * ground.rows; i++) {
    const surface = (cells[BYTES_PER_CELL * i + 2] ?? 0) - 1;
    if (surface === OUTSIDE) continue;
    const x = ground.x + zoom * (i % ground.columns);
    const y = ground.y + zoom * Math.floor(i / ground.columns);
    context.fillStyle = theme.grid;
    if (surface < WATER) {
      context.fillRect(pen.snap(x), y, pen.snap(1), zoom);
      context.fillRect(x, pen.snap(y), zoom, pen.snap(1));
    }
    const mark = MARKS[surface];
    if (!mark) continue;
    context.beginPath();
    for (const [across, down] of mark.points) context.lineTo(x + zoom * across, y + zoom * down);
    pen.ink(mark.color, Math.max(1, zoom / 22)).context.stroke();
  }
}

/** Paints the soil as one small picture, scaled up, and the grid over it. */
export class GroundPainter {
  readonly picture = new OffscreenCanvas(1, 1);

  paint(pen: Pen, frame: Frame): void {
    const { context, theme } = pen;
    const { zoom, ground } = frame.header;
    const cell = zoom * ground.tilesPerCell;
    this.fillPicture(frame, theme);
    context.imageSmoothingEnabled = false;
    const { x, y, columns, rows } = ground;
    context.drawImage(this.picture, 0, 0, columns, rows, x, y, columns * cell, rows * cell);
    if (zoom < LEAST_ZOOM_FOR_GRID || ground.tilesPerCell > 1) return;
    if (frame.hasTerrain) {
      paintSurfaces(pen, frame);
      return;
    }

    const thickness = pen.snap(1);
    context.fillStyle = theme.grid;
    for (let i = 0; i <= columns; i++)
      context.fillRect(pen.snap(x + i * cell), y, thickness, rows * cell);
    for (let i = 0; i <= rows; i++)
      context.fillRect(x, pen.snap(y + i * cell), columns * cell, thickness);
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
