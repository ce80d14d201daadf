import type { RoundView } from "@core/dig";
import { ARROWS } from "../../shell/hotkeys";
import type { Store } from "../store";

const HOLD_MS = 320;
const REPEAT_MS = 170;

/** After a burst, a drop or a scan, a tap on that tile means something else. It waits this long. */
const SETTLE_MS = 400;

export function tileElement(grid: Element, tile: number): HTMLElement | null {
  return grid.querySelector(`[data-tile="${tile}"]`);
}

export function tileOf(event: Event): number | undefined {
  const tile = event.target instanceof HTMLElement ? event.target.dataset.tile : undefined;
  return tile === undefined ? undefined : Number(tile);
}

function stands(round: RoundView, tile: number): boolean {
  return round.layers[round.layer]?.tiles?.[tile]?.digs !== 0;
}

/** Turns taps, holds and keys on the tiles into requests. Returns the way to end a hold. */
export function listen(store: Store, grid: HTMLFieldSetElement, signal: AbortSignal): () => void {
  const round = (): RoundView => store.now.peek().round;
  let settling = { tile: -1, layer: 0, until: 0 };
  let holdTimer: number | undefined;
  let held = false;

  const tap = (tile: number): void => {
    const isSameTile = tile === settling.tile && round().layer === settling.layer;
    if (round().ending || (isSameTile && performance.now() < settling.until)) return;
    const isDig = stands(round(), tile) && !store.scanning.peek();
    if (store.scanning.peek()) store.send("move", { act: "scan", tile });
    else store.send("tap", { tile });
    if (isDig && stands(round(), tile)) return;
    settling = { tile, layer: round().layer, until: performance.now() + SETTLE_MS };
  };

  const hold = (tile: number): void => {
    if (!stands(round(), tile) || store.scanning.peek()) return;
    held = true;
    tap(tile);
    holdTimer = setTimeout(hold, REPEAT_MS, tile);
  };
  const release = (): void => clearTimeout(holdTimer);

  const onPointerDown = (event: PointerEvent): void => {
    const tile = tileOf(event);
    release();
    held = false;
    if (tile !== undefined && event.button === 0) holdTimer = setTimeout(hold, HOLD_MS, tile);
  };

  const onClick = (event: MouseEvent): void => {
    const tile = tileOf(event);
    const endsHold = held && event.detail > 0;
    if (tile !== undefined && !endsHold) tap(tile);
  };

  const onKey = (event: KeyboardEvent): void => {
    const tile = tileOf(event);
    if (tile === undefined) return;
    if (event.key === "Enter" && event.repeat && !stands(round(), tile)) event.preventDefault();
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { width, height } = round().terms;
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
  grid.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  return release;
}
