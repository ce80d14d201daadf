import type { Theme } from "./colors";
import type { Shape } from "./frame";

/** The size of the smallest label, in pixels, at the browser's usual text size. */
const SMALLEST_TEXT = 12;

type LabelBox = [x: number, y: number, halfWidth: number, halfHeight: number];

/** Estimates the bounding box of a label. The estimate is good enough for digits. */
function boxOf(text: string, x: number, y: number, size: number): LabelBox {
  return [x, y, 0.27 * size * text.length, 0.45 * size];
}

/** Draws the map's lines, circles and labels on a canvas. */
export class CanvasDrawer {
  private readonly taken: LabelBox[] = [];

  constructor(
    readonly context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D,
    readonly theme: Theme,
    /** The width of a tile in CSS pixels. */
    readonly zoom: number,
    /** The number of device pixels per CSS pixel. */
    readonly ratio: number,
    /** How much larger than usual the browser's text size is. */
    private readonly textScale = 1,
  ) {}

  /** Returns the size for a label that would be `pixels` tall at the browser's usual text size. */
  textSize(pixels = SMALLEST_TEXT): number {
    return Math.max(SMALLEST_TEXT, pixels) * this.textScale;
  }

  /** Rounds a coordinate to the nearest device pixel. */
  snap(at: number): number {
    return Math.round(at * this.ratio) / this.ratio;
  }

  /** Sets the colour, width and dash pattern for the following strokes. */
  ink(color: string, width: number, dash: number[] = []): this {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    return this;
  }

  line(ax: number, ay: number, bx: number, by: number): void {
    const { context } = this;
    context.beginPath();
    context.moveTo(ax, ay);
    context.lineTo(bx, by);
    context.stroke();
  }

  ring(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /** Fills a circle, or the given fraction of one, clockwise from the top. */
  disc(x: number, y: number, radius: number, color: string | CanvasGradient, share = 1): void {
    const { context } = this;
    context.beginPath();
    if (share < 1) context.moveTo(x, y);
    context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    context.fillStyle = color;
    context.fill();
  }

  /** Paints a glow that fades out towards its edge. */
  glow(x: number, y: number, radius: number, color: string): void {
    const light = this.context.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0.2, `${color}e0`);
    light.addColorStop(0.5, `${color}50`);
    light.addColorStop(1, `${color}00`);
    this.disc(x, y, radius, light);
  }

  /** Returns the rectangle that covers the tiles from a shape's first point to its second. */
  tiles({ ax, ay, bx, by }: Shape): [x: number, y: number, width: number, height: number] {
    const half = this.zoom / 2;
    const [left, top] = [this.snap(ax - half), this.snap(ay - half)];
    return [left, top, this.snap(bx + half) - left, this.snap(by + half) - top];
  }

  /** Marks a square as occupied, so that `labelIfRoom` does not cover it. */
  reserve(x: number, y: number, radius: number): void {
    this.taken.push([x, y, radius, radius]);
  }

  private hasRoom([x, y, width, height]: LabelBox): boolean {
    const meets = ([ox, oy, ow, oh]: LabelBox): boolean =>
      Math.abs(x - ox) < width + ow && Math.abs(y - oy) < height + oh;
    return !this.taken.some(meets);
  }

  /** Draws a label, unless it would overlap another label or a reserved square. */
  labelIfRoom(text: string, x: number, y: number): void {
    const size = this.textSize();
    if (this.hasRoom(boxOf(text, x, y, size))) this.label(text, x, y, this.theme.ink, size);
  }

  /** Draws a label above or below a thing, wholly on the canvas and clear of other labels if it can. */
  labelBeside(text: string, x: number, y: number, radius: number, size: number): void {
    const [, , width, height] = boxOf(text, x, y, size);
    const left = Math.max(width, Math.min(x, this.context.canvas.width / this.ratio - width));
    const gap = radius + 0.6 * size + 1;
    const above = Math.max(height, y - gap);
    const places = [above, Math.max(height, above - size), y + gap];
    const free = places.find((top) => this.hasRoom([left, top, width + 2, height]));
    this.label(text, left, free ?? above, this.theme.ink, size);
  }

  /** Draws text with an outline, so that it is readable on any background. `size` is from `textSize`. */
  label(text: string, x: number, y: number, color: string, size: number): void {
    const { context } = this;
    this.taken.push(boxOf(text, x, y, size));
    context.font = `600 ${size}px Fredoka, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    this.ink(this.theme.blank, 3);
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
  }
}
