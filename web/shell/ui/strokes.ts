import type { HTMLAttributes, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

/** A cell's column and row in a grid. */
export interface GridPoint {
  x: number;
  y: number;
}

type PointerHandlers = Pick<
  HTMLAttributes<HTMLElement>,
  "onPointerDown" | "onPointerMove" | "onTouchMove" | "onLostPointerCapture"
>;

/**
 * Returns pointer handlers for painting by dragging on an element that shows a grid. `onPaint` is
 * called for each cell, with `continues` set for all but the first of a stroke.
 */
export function useStrokes(
  width: number,
  height: number,
  onPaint: (square: GridPoint, continues: boolean) => void,
): PointerHandlers {
  const last = useRef<GridPoint | undefined>(undefined);
  const squareAt = ({
    currentTarget,
    clientX,
    clientY,
  }: TargetedPointerEvent<HTMLElement>): GridPoint => {
    const box = currentTarget.getBoundingClientRect();
    const within = (share: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    return {
      x: within((clientX - box.left) / box.width, width),
      y: within((clientY - box.top) / box.height, height),
    };
  };
  return {
    onPointerDown: (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      last.current = squareAt(event);
      onPaint(last.current, false);
    },
    // A fast drag skips cells between events, so paint the whole line from the last cell.
    onPointerMove: (event) => {
      const from = last.current;
      if (!from || !event.isPrimary) return;
      const to = squareAt(event);
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      for (let step = 1; step <= steps; step++) {
        const along = (a: number, b: number): number => Math.round(a + ((b - a) * step) / steps);
        onPaint({ x: along(from.x, to.x), y: along(from.y, to.y) }, true);
      }
      last.current = to;
    },
    // Without this, a fast drag starts an invisible scroll fling, which swallows the next tap.
    onTouchMove: (event) => event.preventDefault(),
    onLostPointerCapture: () => {
      last.current = undefined;
    },
  };
}
