import { ARROWS } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import type { AnyRoundStore } from "../round/store";

/**
 * Where holding a tile flags it, a press digs only if it is shorter than `TAP_MS`. One that ends
 * between the two limits could mean either, so it does neither.
 */
const TAP_MS = 230;
const HOLD_MS = 360;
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
  let pressedAt: number | undefined;
  /**
   * Whether the current press has already acted. If so, its context menu and its click are ignored.
   */
  let isSpent = false;

  const release = (): void => clearTimeout(holdTimer);

  /** In a mode with flags, holding digs only a cracked tile that the player is free to dig. */
  const isHeldForFlag = (tile: number): boolean => {
    const { damage, flagged } = store.shownTiles[tile] ?? {};
    return store.canFlag(tile) && (!damage || flagged || store.isFlagging.peek());
  };
  const digWhileHeld = (tile: number): boolean => {
    if (!store.canDig(tile) || isHeldForFlag(tile)) return false;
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
    pressedAt = event.timeStamp;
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
    // A click from the keyboard or a screen reader has no `detail`, and no press before it.
    const endsPress = event.detail > 0 && pressedAt !== undefined;
    const isSlow = endsPress && event.timeStamp - (pressedAt ?? 0) >= TAP_MS;
    pressedAt = undefined;
    if (tile === undefined || (endsPress && isSpent)) return;
    if (isSlow && isHeldForFlag(tile) && !store.isFlagging.peek()) {
      store.refusal.value = t("dig.prompt.slowPress");
    } else store.tap(tile);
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
