import type { HTMLAttributes, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

export interface Square {
  x: number;
  y: number;
}

type Handlers = Pick<
  HTMLAttributes<HTMLElement>,
  "onPointerDown" | "onPointerMove" | "onTouchMove" | "onLostPointerCapture"
>;

/**
 * Lets the pointer paint an element that shows a grid. `continues` is set for all but the first
 * square of a stroke.
 */
export function useStrokes(
  width: number,
  height: number,
  onPaint: (square: Square, continues: boolean) => void,
): Handlers {
  const last = useRef<Square | undefined>(undefined);
  const squareAt = ({
    currentTarget,
    clientX,
    clientY,
  }: TargetedPointerEvent<HTMLElement>): Square => {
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
    // A quick stroke skips squares, so the line to each new one is filled in.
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
    // Otherwise a quick stroke starts an unseen fling, which swallows the next tap on a button.
    onTouchMove: (event) => event.preventDefault(),
    onLostPointerCapture: () => {
      last.current = undefined;
    },
  };
}
