import type { FrameData } from "@core/classic";
import fontUrl from "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url";
import { expose } from "comlink";
import { paintClassic } from "./classic/classic";
import { dark, dusk, light } from "./colors";
import { CanvasDrawer } from "./drawer";
import { Frame } from "./frame";
import { paintGesture } from "./gestures";
import { groundImage } from "./ground";
import { paintLandscape } from "./landscape/landscape";
import type { PaintOptions } from "./paint-options";

// A worker must load the font itself, and a canvas keeps the fallback font if it draws text too
// early. Firefox can take ten seconds to load a worker's font by URL, so it gets the bytes.
const fontSettled = fetch(fontUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => new FontFace("Fredoka", bytes, { weight: "300 700" }).load())
  .then(
    (font) => (self as unknown as { fonts: Set<FontFace> }).fonts.add(font),
    () => undefined,
  );

let context: OffscreenCanvasRenderingContext2D | null = null;

const worker = {
  adopt(canvas: OffscreenCanvas): void {
    context = canvas.getContext("2d");
  },

  async paint(header: FrameData, options: PaintOptions): Promise<void> {
    await fontSettled;
    if (!context) return;
    const { canvas } = context;
    // If the browser loses a canvas's context, the canvas comes back blank and must be repainted.
    const repaint = (): Promise<void> => worker.paint(header, options);
    canvas.oncontextrestored = groundImage.oncontextrestored = repaint;
    const { ratio, textScale, isDark, cycles } = options;
    const [width, height] = [Math.round(options.width * ratio), Math.round(options.height * ratio)];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);

    const frame = new Frame(header);
    const theme = frame.hasTerrain ? dusk : isDark ? dark : light;
    const draw = new CanvasDrawer(context, theme, header.zoom, ratio, textScale);
    if (frame.hasTerrain) paintLandscape(draw, frame, options);
    else paintClassic(draw, frame, cycles % 1);
    paintGesture(draw, frame);
  },
};

export type PainterWorker = typeof worker;

expose(worker);
