import type { TileSight } from "@core/dig";
import { ARROWS } from "../../shell/hotkeys";

const HOLD_MS = 320;
const REPEAT_MS = 170;

/** The tiles, and what the player can do to them. */
export interface Gestures {
  width: number;
  /** Row by row. */
  tiles: TileSight[];
  /** A tap, a click, Enter or Space. */
  onTap: (tile: number) => void;
  /** A long press, a right click or F, on a standing tile. */
  onFlag?: (tile: number) => void;
  /**
   * Has first claim on a long press of a standing tile, and returns whether it acted. If it did, it
   * is called again and again, until the press ends or it declines.
   */
  onHold?: (tile: number) => boolean;
}

export function tileElement(grid: Element, tile: number): HTMLElement | null {
  return grid.querySelector(`[data-tile="${tile}"]`);
}

export function tileOf(event: Event): number | undefined {
  const tile = event.target instanceof HTMLElement ? event.target.dataset.tile : undefined;
  return tile === undefined ? undefined : Number(tile);
}

/** Turns presses and keys on the tiles into gestures. Returns the way to end a hold. */
export function listen(
  gestures: { readonly current: Gestures },
  grid: HTMLFieldSetElement,
  signal: AbortSignal,
): () => void {
  let holdTimer: number | undefined;
  let isMouse = true;
  /** The press has done its work, so the context menu and the click that it ends in do none. */
  let isSpent = false;

  const stands = (tile: number): boolean => gestures.current.tiles[tile]?.digs !== 0;
  const release = (): void => clearTimeout(holdTimer);

  const hold = (tile: number): boolean => {
    if (!stands(tile) || !gestures.current.onHold?.(tile)) return false;
    holdTimer = setTimeout(hold, REPEAT_MS, tile);
    return true;
  };
  const flag = (tile: number): boolean => {
    const { onFlag } = gestures.current;
    if (!onFlag || !stands(tile)) return false;
    onFlag(tile);
    return true;
  };
  const longPress = (tile: number): void => {
    isSpent = hold(tile) || flag(tile);
  };

  const onPointerDown = (event: PointerEvent): void => {
    const tile = tileOf(event);
    release();
    isSpent = false;
    isMouse = event.pointerType === "mouse";
    if (tile !== undefined && event.button === 0) holdTimer = setTimeout(longPress, HOLD_MS, tile);
  };

  // Android reports a long press as a context menu too, before or after `HOLD_MS`.
  const onContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    const tile = tileOf(event);
    if (tile === undefined || isSpent) return;
    release();
    if (isMouse) isSpent = flag(tile);
    else longPress(tile);
  };

  const onClick = (event: MouseEvent): void => {
    const tile = tileOf(event);
    const endsPress = isSpent && event.detail > 0;
    if (tile !== undefined && !endsPress) gestures.current.onTap(tile);
  };

  const onKey = (event: KeyboardEvent): void => {
    const tile = tileOf(event);
    if (tile === undefined) return;
    if (event.key === "Enter" && event.repeat && !stands(tile)) event.preventDefault();
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { width, tiles } = gestures.current;
    const height = tiles.length / width;
    const x = ((tile % width) + step[0] + width) % width;
    const y = (Math.floor(tile / width) + step[1] + height) % height;
    tileElement(grid, y * width + x)?.focus();
  };

  grid.addEventListener("pointerdown", onPointerDown, { signal });
  for (const type of ["pointerup", "pointercancel", "pointerout"]) {
    grid.addEventListener(type, release, { signal });
  }
  grid.addEventListener("click", onClick, { signal });
  grid.addEventListener("keydown", onKey, { signal });
  grid.addEventListener("contextmenu", onContextMenu, { signal });
  return release;
}
