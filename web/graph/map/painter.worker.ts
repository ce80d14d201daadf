import type { FrameData } from "@core/graph";
import fontUrl from "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url";
import { expose } from "comlink";
import { dark, light } from "./colors";
import { Frame } from "./frame";
import { GroundPainter } from "./ground";
import { paintFigures, paintNetwork } from "./network";
import { paintOverlays, paintUnderlays } from "./overlays";
import { Pen } from "./pen";

/** What a frame needs to know of the page. */
export interface Look {
  width: number;
  height: number;
  ratio: number;
  isDark: boolean;
  /** From 0 to 1, for all that moves. */
  phase: number;
}

// A worker has fonts of its own, and a canvas sticks with the fallback if it is used too soon.
// Firefox can take ten seconds to load a worker's font by its address, so it is given the bytes.
const fontSettled = fetch(fontUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => new FontFace("Fredoka", bytes, { weight: "300 700" }).load())
  .then(
    (font) => (self as unknown as { fonts: Set<FontFace> }).fonts.add(font),
    () => undefined,
  );

const ground = new GroundPainter();
let context: OffscreenCanvasRenderingContext2D | null = null;

const easel = {
  adopt(canvas: OffscreenCanvas): void {
    context = canvas.getContext("2d");
  },

  async paint(header: FrameData, look: Look): Promise<void> {
    await fontSettled;
    if (!context) return;
    const { canvas } = context;
    // A canvas that the browser has dropped comes back blank.
    const repaint = (): Promise<void> => easel.paint(header, look);
    canvas.oncontextrestored = ground.picture.oncontextrestored = repaint;
    const { ratio, phase } = look;
    const [width, height] = [Math.round(look.width * ratio), Math.round(look.height * ratio)];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);

    const frame = new Frame(header);
    const pen = new Pen(context, look.isDark ? dark : light, header.zoom, ratio);
    ground.paint(pen, frame);
    paintUnderlays(pen, frame);
    paintNetwork(pen, frame, phase);
    paintOverlays(pen, frame, phase);
    paintFigures(pen, frame);
  },
};

export type Easel = typeof easel;

expose(easel);
