import type { GroundLayout } from "@core/classic";
import type { Theme } from "./colors";
import type { CanvasDrawer } from "./drawer";
import { BYTES_PER_CELL } from "./frame";

const CROWD_LEVELS = 8;

/** The colour of each `Surface` at dusk, from too far away to show its scenery. */
const DISTANT_SURFACES = ["#39594a", "#786367", "#193a87", "#3d3866", "#17112e"];

/** Returns the red, green and blue of a colour such as "#2468e5". */
function channels(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

function mix(from: number[], to: number[], share: number): number[] {
  return from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * share);
}

/** Returns a table with the colour for each surface, struct density and amount of work. */
function paletteFor(theme: Theme): Uint32Array {
  const { paper, soil } = theme;
  // The first range is the plain, and the others are the surfaces of a landscape.
  const ranges = [
    [paper, soil],
    ...DISTANT_SURFACES.map((bare, i) => [bare, i === 0 ? soil : bare]),
  ];
  const tint = channels(theme.crowd);
  const bytes = new Uint8ClampedArray(4 * 256 * CROWD_LEVELS * ranges.length);
  let at = 0;
  for (const [bare = [], worked = []] of ranges.map((range) => range.map(channels))) {
    for (let crowd = 0; crowd < CROWD_LEVELS; crowd++) {
      const share = crowd === 0 ? 0 : 0.4 + (0.6 * crowd) / CROWD_LEVELS;
      for (let work = 0; work < 256; work++, at += 4) {
        bytes.set([...mix(mix(bare, worked, (work / 255) ** 0.8), tint, share), 255], at);
      }
    }
  }
  return new Uint32Array(bytes.buffer);
}

const palettes = new Map<Theme, Uint32Array>();

/** A scratch canvas for the ground. It never shrinks, because resizing it allocates a new buffer. */
export const groundImage = new OffscreenCanvas(1, 1);

/** Paints the ground as an image with one pixel for each cell, scaled up. */
export function paintCells(draw: CanvasDrawer, ground: GroundLayout, cells: Uint8Array): void {
  const { context, theme, zoom } = draw;
  const { x, y, columns, rows } = ground;
  const palette = palettes.get(theme) ?? paletteFor(theme);
  palettes.set(theme, palette);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0, at = 0; i < pixels.length; i++, at += BYTES_PER_CELL) {
    const crowd = Math.min(CROWD_LEVELS - 1, 32 - Math.clz32(cells[at + 1] ?? 0));
    pixels[i] =
      palette[256 * (CROWD_LEVELS * (cells[at + 2] ?? 0) + crowd) + (cells[at] ?? 0)] ?? 0;
  }

  if (groundImage.width < columns) groundImage.width = columns;
  if (groundImage.height < rows) groundImage.height = rows;
  groundImage.getContext("2d")?.putImageData(image, 0, 0);
  const cell = zoom * ground.tilesPerCell;
  context.imageSmoothingEnabled = false;
  context.drawImage(groundImage, 0, 0, columns, rows, x, y, columns * cell, rows * cell);
}
