import { t } from "../../shell/messages";

/** The reader needs no more pixels than a Full HD screen has, so a larger picture is scaled down. */
const MOST_PIXELS = 1920 * 1080;

/** The first bytes of PNG, JPEG, GIF, WebP, and HEIC or AVIF files, read as Latin-1. */
const SIGNATURES = /^(.PNG\r\n|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s;

/** A picture as the reader sees it. */
export interface DecodedPicture {
  canvas: HTMLCanvasElement;
  /** The canvas's pixels, as RGBA. */
  data: Uint8Array;
}

/** Whether a file is a picture. It may have no extension and no type, so its bytes count too. */
export async function isPicture(file: Blob): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return file.type.startsWith("image/") || SIGNATURES.test(String.fromCharCode(...start));
}

/** Decodes a picture, or returns the reason why it cannot. */
export async function decodePicture(file: Blob): Promise<DecodedPicture | string> {
  if (!canReadPixels()) return t("solver.file.blocked");
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return t("solver.file.damaged");
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = newContext(width, height);
  if (!context) return t("solver.file.noMemory");
  // The default quality skips pixels when it shrinks by more than half, which would add patterns.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  // The reader takes what is transparent as white, so the player should see it that way too.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  return { canvas: context.canvas, data: new Uint8Array(data.buffer) };
}

function newContext(width: number, height: number): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

/**
 * Some browsers resist fingerprinting by returning blank or random pixels from a canvas. Others add
 * only slight noise, which does no harm.
 */
function canReadPixels(): boolean {
  const color = [200, 120, 40, 255];
  const context = newContext(4, 4);
  if (!context) return false;
  context.fillStyle = `rgb(${color.slice(0, 3).join()})`;
  context.fillRect(0, 0, 4, 4);
  try {
    const { data } = context.getImageData(0, 0, 4, 4);
    return data.every((value, i) => Math.abs(value - (color[i % 4] ?? 0)) < 16);
  } catch {
    return false;
  }
}
