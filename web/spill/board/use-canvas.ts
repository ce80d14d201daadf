import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useElementEffect } from "../../shell/effects";
import { BoardAnimator, type BoardTargetState } from "./animator";
import { BoardCanvas } from "./canvas";

/**
 * Draws a board on the canvas inside the element that gets the returned ref. After each render,
 * `update` tells the animator how to get to the new `display`.
 */
export function useBoardCanvas(
  display: BoardTargetState,
  update: (animator: BoardAnimator) => void,
): RefObject<HTMLDivElement | null> {
  const boardCanvas = useRef<BoardCanvas>(undefined);
  const animator = useMemo(() => new BoardAnimator(display), []);
  const stage = useElementEffect(animator, (_, element: HTMLDivElement, signal) => {
    boardCanvas.current = new BoardCanvas(
      element.querySelector("canvas") as HTMLCanvasElement,
      animator,
    );
    boardCanvas.current.fill(element, signal);
    return () => undefined;
  });
  useLayoutEffect(() => {
    update(animator);
    boardCanvas.current?.refresh();
  });
  return stage;
}
