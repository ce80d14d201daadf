import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Picture, Scene } from "../board/scene";
import { Surface } from "../board/surface";

/** A small, still board that fits a square of `size` CSS pixels. */
export function Thumbnail({ picture, size }: { picture: Picture; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) new Surface(canvas.current, new Scene(picture)).resize(size, size);
  }, [picture, size]);
  return (
    <span class="thumbnail" style={{ height: `${size}px` }} aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}
