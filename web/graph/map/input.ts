import type { Point } from "@core/classic";
import type { WorldStore } from "../store";

const LONG_PRESS_MS = 350;

/** A building lifts after this long. A shorter pause before a drag must still draw a line. */
const HOLD_MS = 550;

/** A touch this soon after a tap, and this close to it, is the second half of a double tap. */
const DOUBLE_TAP_MS = 250;
const DOUBLE_TAP_PIXELS = 16;

/** A drag scrolls the map while it is this close to an edge, by one step at each interval. */
const EDGE_PIXELS = 24;
const SCROLL_STEP_PIXELS = 8;
const SCROLL_INTERVAL_MS = 30;

/** Scrolling by this many pixels doubles or halves the zoom. */
const PIXELS_PER_DOUBLING = 360;

/** The pixels per unit for each `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_PIXELS = [1, 33, 800];

/** Browsers report a trackpad pinch as a wheel event with Ctrl and a much smaller delta. */
const PINCH_GAIN = 4;
const MAX_PINCH_STEP = 40;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Forwards the map's pointer events to the core, which interprets the main button and a single
 * finger. The other buttons, the wheel and two-finger gestures are handled here, and move the
 * camera.
 */
export class MapInput {
  /** The last position of each pointer that is down. */
  private readonly down = new Map<number, Point>();
  private movesCamera = false;
  /** The timers of the current press. */
  private timers: number[] = [];
  private pressedAt: Point = { x: 0, y: 0 };
  private lastTap: { at: Point; time: number } | undefined;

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
    signal.addEventListener("abort", () => this.stopTimers());
  }

  private stopTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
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
    this.stopTimers();

    this.movesCamera = event.button !== 0 || this.down.size > 1;
    if (this.movesCamera) {
      this.store.stream("pointerCancel", {});
      return;
    }
    const { lastTap, store } = this;
    const repeats =
      touch &&
      lastTap !== undefined &&
      event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
      distance(at, lastTap.at) < DOUBLE_TAP_PIXELS;
    this.pressedAt = at;
    store.stream("pointerDown", { ...at, touch, repeats });
    this.timers = [
      setTimeout(() => store.stream("pointerHold", {}), HOLD_MS),
      setInterval(() => this.scrollAtEdge(event.pointerId), SCROLL_INTERVAL_MS),
    ];
    if (touch) this.timers.push(setTimeout(() => store.stream("longPress", {}), LONG_PRESS_MS));
  }

  private scrollAtEdge(pointerId: number): void {
    const at = this.down.get(pointerId);
    if (!at) return;
    const step = (place: number, size: number): number =>
      SCROLL_STEP_PIXELS * (Number(place < EDGE_PIXELS) - Number(place > size - EDGE_PIXELS));
    const [x, y] = [step(at.x, this.canvas.clientWidth), step(at.y, this.canvas.clientHeight)];
    if (x !== 0 || y !== 0) this.store.stream("scrollDuringDrag", { x, y });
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
    const gap = (point: Point): number => Math.max(1, distance(point, other));
    const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
    this.store.stream("zoomCamera", { ...middle, factor: gap(at) / gap(last) });
  }

  private lift(event: PointerEvent, ending: "pointerUp" | "pointerCancel"): void {
    this.stopTimers();
    if (!this.down.delete(event.pointerId) || this.movesCamera) return;
    const at = this.pointOf(event);
    const isTap = distance(at, this.pressedAt) < DOUBLE_TAP_PIXELS;
    this.lastTap = isTap ? { at, time: event.timeStamp } : undefined;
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
