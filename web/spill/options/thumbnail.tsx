import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardAnimator, type BoardTargetState } from "../board/animator";
import { BoardCanvas } from "../board/canvas";

/** A small picture of a board, which fits in a square of `size` CSS pixels. */
export function Thumbnail({
  display,
  size,
}: {
  display: BoardTargetState;
  size: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current)
      new BoardCanvas(canvas.current, new BoardAnimator(display)).resize(size, size);
  }, [display, size]);
  return (
    <span class="thumbnail" style={{ height: `${size}px` }} aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}
