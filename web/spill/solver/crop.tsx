import type { PixelRect } from "@core/solver";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MOST_PIXELS_ACROSS = 900;

/** Draws a rectangle of the screenshot. CSS scales it to the available space. */
export function Crop({ picture, box }: { picture: ImageBitmap; box: PixelRect }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, width, height } = box;
  const scale = Math.min(1, MOST_PIXELS_ACROSS / width);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const draw = (): void => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, size.width, size.height);
    context?.drawImage(picture, left, top, width, height, 0, 0, size.width, size.height);
  };
  useLayoutEffect(() => {
    draw();
    if (canvas.current) canvas.current.oncontextrestored = draw;
  }, [picture, left, top, width, height]);
  return <canvas ref={canvas} class="crop" role="img" aria-label="Your screenshot" {...size} />;
}
