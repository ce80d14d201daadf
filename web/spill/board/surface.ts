import { FrameLoop } from "../../shell/motion";
import { watchSize } from "../../shell/viewport";
import { paint } from "./painter";
import type { Scene } from "./scene";

/** A board of very few cells would look absurd at full size. */
const LARGEST_CELL = 120;

/** The frame's padding in `board.css`, on both sides. */
const FRAME = 12;

/** Keeps a canvas sized to its room, and painted with a scene. */
export class Surface {
  private readonly loop = new FrameLoop((now) => this.draw(now));
  private room = { width: 0, height: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
  ) {
    canvas.oncontextrestored = () => this.refresh();
  }

  /** The room is in CSS pixels. */
  resize(width: number, height: number): void {
    this.room = { width, height };
    this.refresh();
  }

  /** Keeps the canvas, with its frame, as large as the stage allows. */
  fill(stage: HTMLElement, signal: AbortSignal): void {
    watchSize(stage, signal, (width, height) => this.resize(width - FRAME, height - FRAME));
    signal.addEventListener("abort", () => this.loop.stop());
  }

  /** Paints now, and on until the scene is at rest. */
  refresh(): void {
    if (this.draw(performance.now())) this.loop.wake();
  }

  private draw(now: number): boolean {
    const frame = this.scene.frame(now);
    this.fit(frame.width, frame.height);
    paint(this.canvas, frame);
    const moving = this.scene.isMoving(now);
    this.canvas.setAttribute("aria-busy", String(moving));
    return moving;
  }

  /** A cell is a whole number of device pixels, so that every edge is sharp. */
  private fit(columns: number, rows: number): void {
    const { canvas, room } = this;
    const widest = Math.min(room.width / columns, room.height / rows, LARGEST_CELL);
    const cell = Math.max(1, Math.floor(widest * devicePixelRatio));
    if (canvas.width !== cell * columns) canvas.width = cell * columns;
    if (canvas.height !== cell * rows) canvas.height = cell * rows;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }
}
