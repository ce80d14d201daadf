import type { FrameData } from "@core/classic";
import fontUrl from "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url";
import { expose } from "comlink";
import { paintNeed } from "./beacons";
import { dark, light } from "./colors";
import { CanvasDrawer } from "./drawer";
import { Frame } from "./frame";
import { paintFrontierEvents } from "./frontier-events";
import { groundImage, paintGround } from "./ground";
import type { LabelTemplates } from "./label-templates";
import { paintLabels, paintNetwork } from "./network";
import { paintOverlays, paintUnderlays } from "./overlays";

/** The canvas size, the theme and the animation time with which to paint a frame. */
export interface PaintOptions {
  width: number;
  height: number;
  ratio: number;
  /** How much larger than usual the browser's text size is. */
  textScale: number;
  isDark: boolean;
  /** The position within the current cycle of all animations, from 0 to 1. */
  phase: number;
  labels: LabelTemplates;
}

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
    const { ratio, textScale, phase, labels } = options;
    const [width, height] = [Math.round(options.width * ratio), Math.round(options.height * ratio)];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);

    const frame = new Frame(header);
    const draw = new CanvasDrawer(
      context,
      options.isDark ? dark : light,
      header.zoom,
      ratio,
      textScale,
    );
    paintGround(draw, frame);
    paintFrontierEvents(context, frame, phase);
    paintUnderlays(draw, frame, phase);
    paintNetwork(draw, frame, phase);
    paintOverlays(draw, frame, phase);
    frame.each("beacon", (shape) => paintNeed(draw, shape, labels));
    paintLabels(draw, frame, labels);
  },
};

export type PainterWorker = typeof worker;

expose(worker);
