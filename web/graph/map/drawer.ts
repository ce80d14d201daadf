import type { Theme } from "./colors";
import type { Shape } from "./frame";

/** The size of the smallest label, in pixels, at the browser's usual text size. */
const SMALLEST_TEXT = 12;

export type LabelBox = [x: number, y: number, halfWidth: number, halfHeight: number];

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

  fill(path: Path2D, color: string): void {
    this.context.fillStyle = color;
    this.context.fill(path);
  }

  /** Fills the whole canvas. */
  cover(color: string): void {
    const { width, height } = this.context.canvas;
    this.context.fillStyle = color;
    this.context.fillRect(0, 0, width / this.ratio, height / this.ratio);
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

  /**
   * Finds room for a box beside a thing of some radius, and reserves it. It takes the place that
   * hides the least, and prefers below to the sides, and the sides to above. Returns its centre.
   */
  placeBeside(
    x: number,
    y: number,
    radius: number,
    [halfWidth, halfHeight]: [number, number],
    ground?: { hiddenBy(box: LabelBox): number },
  ): [x: number, y: number] {
    const { width, height } = this.context.canvas;
    const isOnCanvas = ([centreX, centreY]: LabelBox): boolean =>
      Math.min(centreX, width / this.ratio - centreX) >= halfWidth &&
      Math.min(centreY, height / this.ratio - centreY) >= halfHeight;
    const [across, down] = [radius + halfWidth, radius + halfHeight];
    const below: LabelBox = [x, y + down, halfWidth, halfHeight];
    const others = [
      [across, 0],
      [-across, 0],
      [0, -down],
      [halfWidth, down],
      [-halfWidth, down],
      [halfWidth, -down],
      [-halfWidth, -down],
    ].map(([dx = 0, dy = 0]): LabelBox => [x + dx, y + dy, halfWidth, halfHeight]);
    const visible = [below, ...others].filter(isOnCanvas);
    const hiddenBy = (box: LabelBox): number => ground?.hiddenBy(box) ?? 0;
    const free = visible.filter((each) => this.hasRoom(each));
    const box = free.sort((a, b) => hiddenBy(a) - hiddenBy(b))[0] ?? visible[0] ?? below;
    this.taken.push(box);
    return [box[0], box[1]];
  }

  labelBeside(text: string, x: number, y: number, radius: number, color: string): void {
    const size = this.textSize(14);
    const [, , ...halves] = boxOf(text, x, y, size);
    this.label(text, ...this.placeBeside(x, y, radius, halves), color, size);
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
