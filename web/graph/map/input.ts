import type { Point } from "@core/classic";
import type { WorldStore } from "../store";

const LONG_PRESS_MS = 350;

/** Scrolling by this many pixels doubles or halves the zoom. */
const PIXELS_PER_DOUBLING = 360;

/** The pixels per unit for each `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_PIXELS = [1, 33, 800];

/** Browsers report a trackpad pinch as a wheel event with Ctrl and a much smaller delta. */
const PINCH_GAIN = 4;
const MAX_PINCH_STEP = 40;

/**
 * Forwards the map's pointer events to the core, which interprets the main button and a single
 * finger. The other buttons, the wheel and two-finger gestures are handled here, and move the
 * camera.
 */
export class MapInput {
  /** The last position of each pointer that is down. */
  private readonly down = new Map<number, Point>();
  private movesCamera = false;
  private longPressTimer = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly store: WorldStore,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, listener, { signal, passive: false });
    on("pointerdown", (event) => this.press(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.lift(event, "pointerUp"));
    on("pointercancel", (event) => this.lift(event, "pointerCancel"));
    on("pointerleave", () => this.down.size === 0 && store.stream("pointerCancel", {}));
    on("wheel", (event) => this.wheel(event));
    on("contextmenu", (event) => event.preventDefault());
    // Without this, a quick drag starts an invisible fling that swallows the next tap on a button.
    on("touchmove", (event) => event.preventDefault());
    // Without this, the middle button starts the browser's autoscroll.
    on("mousedown", (event) => event.button === 1 && event.preventDefault());
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private press(event: PointerEvent): void {
    const at = this.pointOf(event);
    const touch = event.pointerType !== "mouse";
    this.canvas.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, at);
    clearTimeout(this.longPressTimer);

    this.movesCamera = event.button !== 0 || this.down.size > 1;
    if (this.movesCamera) {
      this.store.stream("pointerCancel", {});
      return;
    }
    this.store.stream("pointerDown", { ...at, touch });
    if (touch)
      this.longPressTimer = setTimeout(() => this.store.stream("longPress", {}), LONG_PRESS_MS);
  }

  private move(event: PointerEvent): void {
    const at = this.pointOf(event);
    const last = this.down.get(event.pointerId);
    if (last) this.down.set(event.pointerId, at);
    if (!last || !this.movesCamera) {
      this.store.stream("pointerMove", at);
      return;
    }
    // In a pinch, the map follows the midpoint of the two fingers, so it stays under both.
    const other = [...this.down.values()].find((point) => point !== at);
    const share = other ? 0.5 : 1;
    this.store.stream("panCamera", { x: share * (at.x - last.x), y: share * (at.y - last.y) });
    if (!other) return;
    const gap = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
    this.store.stream("zoomCamera", { ...middle, factor: gap(at) / gap(last) });
  }

  private lift(event: PointerEvent, ending: "pointerUp" | "pointerCancel"): void {
    clearTimeout(this.longPressTimer);
    if (!this.down.delete(event.pointerId) || this.movesCamera) return;
    if (ending === "pointerUp") this.store.send(ending, {});
    else this.store.stream(ending, {});
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (WHEEL_PIXELS[event.deltaMode] ?? 1);
    const isPinch = event.ctrlKey && Math.abs(pixels) < MAX_PINCH_STEP;
    const doublings = (-pixels * (isPinch ? PINCH_GAIN : 1)) / PIXELS_PER_DOUBLING;
    this.store.stream("zoomCamera", {
      ...this.pointOf(event),
      factor: 2 ** Math.min(doublings, 16),
    });
  }
}
