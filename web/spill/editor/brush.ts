import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import type { EditorStore } from "./store";

/** The editor's painting state: the chosen colour, and the cursor of "One by one" mode. */
export interface Brush {
  color: number;
  /** In "One by one" mode, the cell that the next picked colour will fill. */
  cursor: number | undefined;
  toggleOrder: () => void;
  pick: (color: number) => void;
  touch: (cell: number, continues: boolean) => void;
  advice: string;
}

/**
 * Handles both ways to paint: pick a colour and touch cells, or pick each cell's colour in order.
 */
export function useBrush(store: EditorStore): Brush {
  // These are signals, not state, because several key presses can arrive before the next render.
  const color = useSignal(1);
  const place = useSignal<number | undefined>(undefined);
  const { width, tiles } = store.now.value;
  const within = (cell: number): number => Math.max(0, Math.min(tiles.size - 1, cell));
  const cursor = place.value === undefined ? undefined : within(place.value);

  const move = (by: number): void => {
    const from = place.peek();
    if (from === undefined) place.value = 0;
    else if (within(within(from) + by) === within(from) + by) place.value = within(from) + by;
  };
  useHotkeys({ ...arrowKeys((dx, dy) => move(dx + dy * width)), backspace: () => move(-1) });

  // Undo moves the cursor back to the cell that it changed, and Redo moves it past that cell.
  const snapshot = store.now.value;
  const before = useRef(snapshot);
  useLayoutEffect(() => {
    const old = before.current.tiles;
    before.current = snapshot;
    if (place.peek() === undefined || (snapshot.cause !== "undo" && snapshot.cause !== "redo"))
      return;
    const changed = Array.from({ length: tiles.size }, (_, cell) => cell).find(
      (cell) => old.color(cell) !== tiles.color(cell),
    );
    if (changed !== undefined) place.value = changed + (snapshot.cause === "redo" ? 1 : 0);
  }, [snapshot]);

  return {
    color: color.value,
    cursor,
    toggleOrder: () => {
      place.value = place.peek() === undefined ? 0 : undefined;
    },
    pick: (picked) => {
      color.value = picked;
      const cell = place.peek();
      if (cell === undefined) return;
      store.send("paintCell", { cell: within(cell), color: picked, continues: false });
      move(1);
    },
    touch: (cell, continues) => {
      if (place.peek() === undefined)
        store.send("paintCell", { cell, color: color.peek(), continues });
      else place.value = cell;
    },
    advice: t(cursor === undefined ? "boards.editor.paint" : "boards.editor.fill"),
  };
}
