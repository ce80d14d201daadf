import type { Theme } from "./colors";
import type { Shape } from "./frame";

type Box = [x: number, y: number, halfWidth: number, halfHeight: number];

/** Near enough for figures. */
function boxOf(text: string, x: number, y: number, size: number): Box {
  return [x, y, 0.27 * size * text.length, 0.45 * size];
}

/** The few strokes that the map is made of. */
export class Pen {
  private readonly taken: Box[] = [];

  constructor(
    readonly context: OffscreenCanvasRenderingContext2D,
    readonly theme: Theme,
    /** CSS pixels a tile. */
    readonly zoom: number,
    /** Device pixels a CSS pixel. */
    readonly ratio: number,
  ) {}

  /** The nearest edge of a device pixel. */
  snap(at: number): number {
    return Math.round(at * this.ratio) / this.ratio;
  }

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

  /** A disc, or a share of one clockwise from the top. */
  disc(x: number, y: number, radius: number, color: string | CanvasGradient, share = 1): void {
    const { context } = this;
    context.beginPath();
    if (share < 1) context.moveTo(x, y);
    context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    context.fillStyle = color;
    context.fill();
  }

  /** A light that fades to nothing at its edge. */
  glow(x: number, y: number, radius: number, color: string): void {
    const light = this.context.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0.2, `${color}e0`);
    light.addColorStop(0.5, `${color}50`);
    light.addColorStop(1, `${color}00`);
    this.disc(x, y, radius, light);
  }

  /** The rectangle that covers the tiles from a shape's first point to its second. */
  tiles({ ax, ay, bx, by }: Shape): [x: number, y: number, width: number, height: number] {
    const half = this.zoom / 2;
    const [left, top] = [this.snap(ax - half), this.snap(ay - half)];
    return [left, top, this.snap(bx + half) - left, this.snap(by + half) - top];
  }

  /** Keeps `labelIfRoom` off a square. */
  reserve(x: number, y: number, radius: number): void {
    this.taken.push([x, y, radius, radius]);
  }

  /** A label that is left out if it would lie on another, or on a reserved square. */
  labelIfRoom(text: string, x: number, y: number, size: number): void {
    const [, , width, height] = boxOf(text, x, y, size);
    const meets = ([ox, oy, ow, oh]: Box): boolean =>
      Math.abs(x - ox) < width + ow && Math.abs(y - oy) < height + oh;
    if (!this.taken.some(meets)) this.label(text, x, y, this.theme.ink, size);
  }

  /** Text with a halo, so that it reads over lines and soil. */
  label(text: string, x: number, y: number, color: string, size = 12): void {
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
