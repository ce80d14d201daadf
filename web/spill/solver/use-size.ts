import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useElementEffect } from "../../shell/effects";
import { watchSize } from "../../shell/viewport";
import type { Size } from "./framing";

/** Returns a ref, and the size of the element that gets it, which is unknown at first. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size | undefined] {
  const [size, setSize] = useState<Size>();
  const ref = useElementEffect(null, (_, element: HTMLDivElement, signal) => {
    watchSize(element, signal, (width, height) => setSize({ width, height }));
    return () => undefined;
  });
  return [ref, size];
}
