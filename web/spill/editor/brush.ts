import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import type { Paint } from "../schemes";
import type { EditorStore } from "./store";

export interface Brush {
  color: number;
  /** The square that the next colour fills, while squares are filled in order. */
  cursor: number | undefined;
  toggleOrder: () => void;
  pick: (color: number) => void;
  touch: (cell: number, continues: boolean) => void;
  advice: (paints: Paint[]) => string;
}

/** Two ways to paint: touch squares with a colour, or name the colour of each square in turn. */
export function useBrush(store: EditorStore): Brush {
  // Signals, since keys can come faster than the screen is drawn.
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

  // Undo takes the cursor back with it, and Redo on.
  const moment = store.now.value;
  const before = useRef(moment);
  useLayoutEffect(() => {
    const old = before.current.tiles;
    before.current = moment;
    if (place.peek() === undefined || (moment.cause !== "undo" && moment.cause !== "redo")) return;
    const changed = Array.from({ length: tiles.size }, (_, cell) => cell).find(
      (cell) => old.color(cell) !== tiles.color(cell),
    );
    if (changed !== undefined) place.value = changed + (moment.cause === "redo" ? 1 : 0);
  }, [moment]);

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
      store.send("paint", { cell: within(cell), color: picked, continues: false });
      move(1);
    },
    touch: (cell, continues) => {
      if (place.peek() === undefined) store.send("paint", { cell, color: color.peek(), continues });
      else place.value = cell;
    },
    advice: (paints) => {
      if (cursor === undefined) return "Pick a colour, then tap or drag over squares.";
      const now = paints[tiles.color(cursor)]?.name;
      return `Row ${Math.floor(cursor / width) + 1}, column ${(cursor % width) + 1} is ${now}. Pick its colour.`;
    },
  };
}
