import { INK, markOn } from "../schemes";
import { drop, symbols } from "../symbols";
import { outline } from "./outline";

/** One cell as it looks at one instant. */
export interface Dab {
  css: string;
  /** The colour's number, which picks its symbol. */
  color: number;
  owned: boolean;
  start: boolean;
  hinted: boolean;
  /** 1 at rest. */
  scale: number;
  /** In the flood, the colour that is being painted over. */
  under: string;
}

export interface Frame {
  width: number;
  height: number;
  dabs: Dab[];
  symbols: boolean;
}

const symbolPaths = symbols.map((path) => new Path2D(path));
const dropPath = new Path2D(drop);

/** Paints a frame on a canvas that is a whole number of device pixels a cell. */
export function paint(canvas: HTMLCanvasElement, frame: Frame): void {
  const context = canvas.getContext("2d");
  if (context) new Painter(context, frame, canvas.width / frame.width).paint();
}

class Painter {
  /** Half the space between two tiles. */
  private readonly margin: number;
  private readonly radius: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly frame: Frame,
    private readonly cell: number,
  ) {
    this.margin = cell < 8 ? 0 : Math.max(0.5, Math.round(Math.min(cell * 0.035, 5)));
    this.radius = cell * 0.2;
  }

  paint(): void {
    const { context, frame } = this;
    context.fillStyle = INK;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.each((dab, x, y) => !dab.owned && this.tile(dab, x, y));
    this.flood();
    this.each((dab, x, y) => {
      if (dab.start) this.startMark(dab, x, y);
      else if (frame.symbols && !dab.owned) this.symbol(dab, x, y);
      if (dab.hinted) this.hintRing(dab, x, y);
    });
  }

  private each(visit: (dab: Dab, x: number, y: number) => void): void {
    const { dabs, width } = this.frame;
    dabs.forEach((dab, i) => {
      if (dab.scale > 0) visit(dab, (i % width) * this.cell, Math.floor(i / width) * this.cell);
    });
  }

  /** Traces a rounded square about the middle of the cell at `x`, `y`. */
  private square(x: number, y: number, side: number, radius: number): void {
    const inset = (this.cell - side) / 2;
    this.context.beginPath();
    this.context.roundRect(x + inset, y + inset, side, side, radius);
  }

  private tile(dab: Dab, x: number, y: number): void {
    this.square(x, y, (this.cell - 2 * this.margin) * dab.scale, this.radius * dab.scale);
    this.context.fillStyle = dab.css;
    this.context.fill();
  }

  /** The flood is one seamless shape, with a white rim. */
  private flood(): void {
    const { context, cell } = this;
    const { width, height, dabs } = this.frame;
    const inside = (x: number, y: number): boolean => {
      const dab = x >= 0 && x < width ? dabs[y * width + x] : undefined;
      return dab?.owned === true && dab.scale > 0;
    };
    const shape = outline(width, height, inside, cell, this.radius + this.margin);

    context.save();
    context.clip(shape);
    this.each((dab, x, y) => dab.owned && this.floodCell(dab, x, y));
    context.strokeStyle = "#fff";
    context.lineWidth = 2 * (this.margin + Math.max(1, Math.round(Math.min(cell * 0.1, 10))));
    context.stroke(shape);
    context.restore();

    if (this.margin === 0) return;
    context.strokeStyle = INK;
    context.lineWidth = 2 * this.margin;
    context.stroke(shape);
  }

  private floodCell(dab: Dab, x: number, y: number): void {
    const { context, cell } = this;
    const covered = dab.scale >= 1;
    context.fillStyle = covered ? dab.css : dab.under;
    context.fillRect(x, y, cell, cell);
    if (covered) return;
    const side = cell * dab.scale;
    this.square(x, y, side, (side / 2) * (1 - dab.scale ** 3));
    context.fillStyle = dab.css;
    context.fill();
  }

  /** Fills a path from a 24-unit square, at `size` cells across. */
  private glyph(path: Path2D | undefined, css: string, x: number, y: number, size: number): void {
    const { context, cell } = this;
    const inset = (cell * (1 - size)) / 2;
    context.setTransform((cell * size) / 24, 0, 0, (cell * size) / 24, x + inset, y + inset);
    context.fillStyle = css;
    if (path) context.fill(path, "evenodd");
    context.resetTransform();
  }

  private symbol(dab: Dab, x: number, y: number): void {
    this.glyph(symbolPaths[dab.color], markOn(dab.css), x, y, 0.66 * dab.scale);
  }

  private startMark(dab: Dab, x: number, y: number): void {
    this.glyph(dropPath, markOn(dab.css), x, y, 0.6);
  }

  private hintRing(dab: Dab, x: number, y: number): void {
    const { context, cell } = this;
    const side = cell * (this.frame.symbols ? 0.78 : 0.42);
    this.square(x, y, side, this.frame.symbols ? this.radius : side / 2);
    context.strokeStyle = markOn(dab.css);
    context.lineWidth = Math.max(1, cell * 0.1);
    context.stroke();
  }
}
