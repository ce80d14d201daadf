// Draws a result as a picture to share. It has words and the game's icon, and nothing of the board.
import { LOCALE } from "../messages";
import type { GameEntry } from "../route";

/** The lines of the picture, from top to bottom. */
export interface ResultWords {
  title: string;
  /** The player's nickname, which may be empty. */
  name: string;
  score: string;
  /** The help that was used, and anything else that qualifies the score. */
  notes: string[];
  closing: string;
}

export const PICTURE_SIZE = { width: 1200, height: 630 };

// The picture has the light theme's colours, whatever the device's theme is.
const [INK, MUTED, CARD, HIGHLIGHT] = ["#1d1440", "#5a5178", "#fffdf8", "#ffd21f"];
const SANS = "Fredoka, system-ui, sans-serif";
const MARKER = `"Permanent Marker", ${SANS}`;
const TILE = 105;
const TEXT = { centre: 760, width: 690 };

export async function loadPictureFonts(): Promise<void> {
  await Promise.allSettled([SANS, MARKER].map((family) => document.fonts.load(`1em ${family}`)));
}

export function drawResult(
  pen: CanvasRenderingContext2D,
  icon: GameEntry["icon"],
  { title, name, score, notes, closing }: ResultWords,
): void {
  drawTiles(pen, icon);
  drawPlate(pen, [50, 50, 1100, 530], CARD);
  drawIcon(pen, icon);
  drawPlate(pen, [TEXT.centre - TEXT.width / 2, 440, TEXT.width, 96], HIGHLIGHT);

  const write = (text: string, y: number, size: number, font: string, color = INK): void => {
    const setSize = (pixels: number): void => {
      pen.font = `${font === SANS ? 600 : 400} ${pixels}px ${font}`;
    };
    setSize(size);
    setSize(size * Math.min(1, (TEXT.width - 50) / pen.measureText(text).width));
    pen.fillStyle = color;
    pen.fillText(text, TEXT.centre, y);
  };
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  write(title, 112, 44, SANS, MUTED);
  write(name, 188, 60, SANS);
  write(score, name ? 292 : 255, 124, MARKER);
  write(new Intl.ListFormat(LOCALE, { type: "unit" }).format(notes), 392, 38, SANS, MUTED);
  write(closing, 490, 50, SANS);
}

/** Fills the background with squares in the icon's colours. */
function drawTiles(pen: CanvasRenderingContext2D, icon: GameEntry["icon"]): void {
  pen.fillStyle = INK;
  pen.fillRect(0, 0, PICTURE_SIZE.width, PICTURE_SIZE.height);
  for (let row = 0; row * TILE < PICTURE_SIZE.height; row++) {
    for (let column = 0; column * TILE < PICTURE_SIZE.width; column++) {
      pen.fillStyle = icon[(column + 2 * row) % Math.min(5, icon.length)]?.[1] ?? INK;
      pen.fillRect(column * TILE - 30, row * TILE, TILE, TILE);
    }
  }
}

type Box = [x: number, y: number, width: number, height: number];

function roundedBox([x, y, width, height]: Box, radius = 36): Path2D {
  const [right, bottom] = [x + width, y + height];
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(right, y, right, bottom, radius);
  path.arcTo(right, bottom, x, bottom, radius);
  path.arcTo(x, bottom, x, y, radius);
  path.arcTo(x, y, right, y, radius);
  path.closePath();
  return path;
}

function drawPlate(pen: CanvasRenderingContext2D, box: Box, color: string): void {
  const [x, y, width, height] = box;
  pen.fillStyle = INK;
  pen.fill(roundedBox([x - 6, y - 6, width + 12, height + 20], 42));
  pen.fillStyle = color;
  pen.fill(roundedBox(box));
}

function drawIcon(pen: CanvasRenderingContext2D, icon: GameEntry["icon"]): void {
  const side = 240;
  pen.save();
  pen.translate(95, 160);
  pen.rotate(-0.07);
  pen.font = `400 56px ${MARKER}`;
  pen.textAlign = "center";
  pen.fillStyle = INK;
  pen.fillText("Gridbox", side / 2, side + 70);
  drawPlate(pen, [0, 0, side, side], INK);
  pen.clip(roundedBox([0, 0, side, side]));
  pen.scale(side / 32, side / 32);
  for (const [path, fill] of icon) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  pen.restore();
}
