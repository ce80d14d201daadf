// On a phone, the squares of the largest boards are too small to see well. Those can be zoomed.
import { signal } from "@preact/signals";
import type { GameSnapshot } from "../store";
import type { Tiles } from "../tiles";

const MOST_SQUARES_WITHOUT_ZOOM = 24;
/** The width of a zoomed square, in CSS pixels. */
export const ZOOMED_CELL = 28;

const wantsZoom = signal(false);

export function toggleZoom(): void {
  wantsZoom.value = !wantsZoom.value;
}

export function canZoom({ width, height }: Tiles): boolean {
  return Math.max(width, height) > MOST_SQUARES_WITHOUT_ZOOM;
}

/** A game that has ended is shown whole. */
export function isZoomed({ tiles, game }: GameSnapshot): boolean {
  return wantsZoom.value && canZoom(tiles) && game.status === "playing" && !game.solution;
}

export function scrollToStart(stage: HTMLElement, { start, width }: Tiles): void {
  const [x, y] = [start % width, Math.floor(start / width)];
  stage.scrollTo(x * ZOOMED_CELL - stage.clientWidth / 2, y * ZOOMED_CELL - stage.clientHeight / 2);
}
