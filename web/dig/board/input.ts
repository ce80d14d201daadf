import { ARROWS } from "../../shell/hotkeys";
import type { AnyRoundStore } from "../round/store";

const HOLD_MS = 320;
const REPEAT_MS = 170;

export function tileElement(grid: Element, tile: number): HTMLElement | null {
  return grid.querySelector(`[data-tile="${tile}"]`);
}

export function tileOf(event: Event): number | undefined {
  const tile = event.target instanceof HTMLElement ? event.target.dataset.tile : undefined;
  return tile === undefined ? undefined : Number(tile);
}

/** Passes presses and keys on the tiles to the store. Returns a function that ends a long press. */
export function listen(
  store: AnyRoundStore,
  grid: HTMLFieldSetElement,
  signal: AbortSignal,
): () => void {
  let holdTimer: number | undefined;
  let isMouse = true;
  /**
   * Whether the current press has already acted. If so, its context menu and its click are ignored.
   */
  let isSpent = false;

  const release = (): void => clearTimeout(holdTimer);

  /** In a mode with flags, holding digs only a tile that is cracked, and flags a whole one. */
  const digWhileHeld = (tile: number): boolean => {
    const isForFlag = store.round.clue !== "none" && !store.shownTiles[tile]?.damage;
    if (!store.canDig(tile) || isForFlag) return false;
    store.tap(tile);
    holdTimer = setTimeout(digWhileHeld, REPEAT_MS, tile);
    return true;
  };
  const longPress = (tile: number): void => {
    isSpent = digWhileHeld(tile) || store.toggleFlag(tile);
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
    if (isMouse) isSpent = store.toggleFlag(tile);
    else longPress(tile);
  };

  const onClick = (event: MouseEvent): void => {
    const tile = tileOf(event);
    const endsPress = isSpent && event.detail > 0;
    if (tile !== undefined && !endsPress) store.tap(tile);
  };

  const onKey = (event: KeyboardEvent): void => {
    const tile = tileOf(event);
    if (tile === undefined) return;
    if (event.key === "Enter" && event.repeat && !store.canDig(tile)) event.preventDefault();
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { width, height } = store.round.terms;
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
