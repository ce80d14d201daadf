import { INK, symbolColorOn } from "../schemes";
import { drop, flag, symbols } from "../symbols";
import { outline } from "./outline";

/** How to draw one cell in one frame. */
export interface CellStyle {
  css: string;
  /** The colour's index, which selects its symbol. */
  color: number;
  owned: boolean;
  /** Whether it belongs to the second of two owned areas. */
  isRival: boolean;
  start: boolean;
  hinted: boolean;
  flagged: boolean;
  /** The cell's size, which is 1 when it is not being animated. */
  scale: number;
  /** For a flooded cell that is being animated, its previous colour. */
  under: string;
}

/** Everything that is needed to draw the board once. */
export interface BoardFrame {
  width: number;
  height: number;
  cells: CellStyle[];
  symbols: boolean;
}

const symbolPaths = symbols.map((path) => new Path2D(path));
const flagPath = new Path2D(flag);
const dropPath = new Path2D(drop);

/** Draws a frame. The canvas must have a whole number of device pixels for each cell. */
export function paint(canvas: HTMLCanvasElement, frame: BoardFrame): void {
  const context = canvas.getContext("2d");
  if (context) new BoardPainter(context, frame, canvas.width / frame.width).paint();
}

class BoardPainter {
  /** Half the space between two tiles. */
  private readonly margin: number;
  private readonly radius: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly frame: BoardFrame,
    private readonly cell: number,
  ) {
    this.margin = cell < 8 ? 0 : Math.max(0.5, Math.round(Math.min(cell * 0.035, 5)));
    this.radius = cell * 0.2;
  }

  paint(): void {
    const { context, frame } = this;
    context.fillStyle = INK;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.each((style, x, y) => !style.owned && this.tile(style, x, y));
    this.flood(({ owned, isRival }) => owned && !isRival);
    if (frame.cells.some(({ isRival }) => isRival)) this.flood(({ isRival }) => isRival);
    this.each((style, x, y) => {
      if (style.start) this.startMark(style, x, y);
      else if (style.flagged) this.glyph(flagPath, symbolColorOn(style.css), x, y, 0.8);
      else if (frame.symbols && !style.owned) this.symbol(style, x, y);
      if (style.hinted) this.hintRing(style, x, y);
    });
  }

  private each(visit: (style: CellStyle, x: number, y: number) => void): void {
    const { cells, width } = this.frame;
    cells.forEach((style, i) => {
      if (style.scale > 0) visit(style, (i % width) * this.cell, Math.floor(i / width) * this.cell);
    });
  }

  /** Starts a path with a rounded square, centred in the cell at `x`, `y`. */
  private square(x: number, y: number, side: number, radius: number): void {
    const inset = (this.cell - side) / 2;
    this.context.beginPath();
    this.context.roundRect(x + inset, y + inset, side, side, radius);
  }

  private tile(style: CellStyle, x: number, y: number): void {
    this.square(x, y, (this.cell - 2 * this.margin) * style.scale, this.radius * style.scale);
    this.context.fillStyle = style.css;
    this.context.fill();
  }

  /** Draws an owned area as one seamless shape with a white rim. */
  private flood(isInArea: (style: CellStyle) => boolean): void {
    const { context, cell } = this;
    const { width, height, cells } = this.frame;
    const inside = (x: number, y: number): boolean => {
      const style = x >= 0 && x < width ? cells[y * width + x] : undefined;
      return style !== undefined && isInArea(style) && style.scale > 0;
    };
    const shape = outline(width, height, inside, cell, this.radius + this.margin);

    context.save();
    context.clip(shape);
    this.each((style, x, y) => isInArea(style) && this.floodCell(style, x, y));
    context.strokeStyle = "#fff";
    context.lineWidth = 2 * (this.margin + Math.max(1, Math.round(Math.min(cell * 0.1, 10))));
    context.stroke(shape);
    context.restore();

    if (this.margin === 0) return;
    context.strokeStyle = INK;
    context.lineWidth = 2 * this.margin;
    context.stroke(shape);
  }

  private floodCell(style: CellStyle, x: number, y: number): void {
    const { context, cell } = this;
    const covered = style.scale >= 1;
    context.fillStyle = covered ? style.css : style.under;
    context.fillRect(x, y, cell, cell);
    if (covered) return;
    const side = cell * style.scale;
    this.square(x, y, side, (side / 2) * (1 - style.scale ** 3));
    context.fillStyle = style.css;
    context.fill();
  }

  /** Draws a symbol whose path is in a 24×24 box. `size` is its width as a fraction of the cell. */
  private glyph(path: Path2D | undefined, css: string, x: number, y: number, size: number): void {
    const { context, cell } = this;
    const inset = (cell * (1 - size)) / 2;
    context.setTransform((cell * size) / 24, 0, 0, (cell * size) / 24, x + inset, y + inset);
    context.fillStyle = css;
    if (path) context.fill(path, "evenodd");
    context.resetTransform();
  }

  private symbol(style: CellStyle, x: number, y: number): void {
    this.glyph(symbolPaths[style.color], symbolColorOn(style.css), x, y, 0.66 * style.scale);
  }

  private startMark(style: CellStyle, x: number, y: number): void {
    this.glyph(dropPath, symbolColorOn(style.css), x, y, 0.6);
  }

  private hintRing(style: CellStyle, x: number, y: number): void {
    const { context, cell } = this;
    const side = cell * (this.frame.symbols ? 0.78 : 0.42);
    this.square(x, y, side, this.frame.symbols ? this.radius : side / 2);
    context.strokeStyle = symbolColorOn(style.css);
    context.lineWidth = Math.max(1, cell * 0.1);
    context.stroke();
  }
}
