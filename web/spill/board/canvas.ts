import { FrameLoop } from "../../shell/motion";
import { watchSize } from "../../shell/viewport";
import type { BoardAnimator } from "./animator";
import { paint } from "./painter";

/** The largest cell, in CSS pixels. Without this cap, a tiny board would have huge cells. */
const LARGEST_CELL = 120;

/** The total padding of `.frame` in `board.css`, left plus right. */
const FRAME = 12;

/** Keeps a canvas sized to the available space, and draws a board's animation on it. */
export class BoardCanvas {
  private readonly loop = new FrameLoop((now) => this.draw(now));
  private room = { width: 0, height: 0 };
  private smallestCell = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly animator: BoardAnimator,
  ) {
    canvas.oncontextrestored = () => this.refresh();
  }

  /** Sets the available space, in CSS pixels. */
  resize(width: number, height: number): void {
    this.room = { width, height };
    this.refresh();
  }

  /** Keeps cells at least this wide, in CSS pixels, even if the board then needs scrolling. */
  zoom(smallestCell: number): void {
    this.smallestCell = smallestCell;
    this.refresh();
  }

  /** Keeps the canvas and its frame as large as fits in `stage`, until the signal aborts. */
  fill(stage: HTMLElement, signal: AbortSignal): void {
    watchSize(stage, signal, (width, height) => this.resize(width - FRAME, height - FRAME));
    signal.addEventListener("abort", () => this.loop.stop());
  }

  /** Draws now, and keeps drawing until the animation ends. */
  refresh(): void {
    if (this.draw(performance.now())) this.loop.wake();
  }

  private draw(now: number): boolean {
    const frame = this.animator.frame(now);
    this.fit(frame.width, frame.height);
    paint(this.canvas, frame);
    const moving = this.animator.isMoving(now);
    this.canvas.setAttribute("aria-busy", String(moving));
    return moving;
  }

  /**
   * Sizes the canvas so that each cell is a whole number of device pixels, which keeps edges sharp.
   */
  private fit(columns: number, rows: number): void {
    const { canvas, room } = this;
    const widest = Math.min(room.width / columns, room.height / rows, LARGEST_CELL);
    const cell = Math.max(1, Math.floor(Math.max(widest, this.smallestCell) * devicePixelRatio));
    if (canvas.width !== cell * columns) canvas.width = cell * columns;
    if (canvas.height !== cell * rows) canvas.height = cell * rows;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }
}
