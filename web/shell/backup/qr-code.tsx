import { correction, generate } from "lean-qr";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../effects";

/** The most bytes that a QR code can hold. */
export const LONGEST_QR_TEXT = 2953;
/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
const MOST_WIDTH = 480;

/** A QR code that is as large as there is room for, with a whole number of pixels to each module. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState<number>();
  const fit = (): void => {
    const room = Math.min(canvas.current?.parentElement?.clientWidth ?? 0, innerHeight, MOST_WIDTH);
    const modules = canvas.current?.width ?? 1;
    const pixels = Math.max(1, Math.floor((room * devicePixelRatio) / modules));
    setWidth((pixels * modules) / devicePixelRatio);
  };
  useLayoutEffect(() => {
    if (!canvas.current) return;
    generate(text, { minCorrectionLevel: correction.L }).toCanvas(canvas.current, {
      on: [0, 0, 0],
      off: [255, 255, 255],
      pad: QUIET_ZONE,
    });
    fit();
  }, [text]);
  useListener(window, "resize", fit);
  return (
    <div class="qr-code" role="img" aria-label={label}>
      <canvas ref={canvas} style={{ width: width && `${width}px` }} />
    </div>
  );
}
