import type { Pile } from "@core/lab";
import type { Basics, Cell, Stack } from "./types";

export interface Kit {
  hideKit: object;
  /** Takes what a method has hidden out of the cells. */
  harvest(): Pile[];
}

/** The twin of `core/dig/hide/kit.hpp`. It must draw its random numbers in the same way. */
export function makeKit({ random, show, watcher }: Basics, stack: Stack): Kit {
  const { land } = stack;
  /** Where each doubtful amount was set. Whether it is wrong is for the core to say. */
  const origins = new Map<Cell, Error>();

  const hideKit = {
    setAmount(target: unknown, amount: unknown): void {
      const cell = stack.check(target, "setAmount");
      cell.total = cell.amount = amount;
      if (typeof amount === "number") land.amount += amount;
      if (Number.isSafeInteger(amount) && (amount as number) >= 0) origins.delete(cell);
      else origins.set(cell, new Error());
    },
    makeOptions: (z?: number): number[] =>
      (z === undefined ? stack.cells() : stack.layer(z)).map(({ i }) => i),
    spliceFromOptions(options: number[]): Cell | undefined {
      if (!Array.isArray(options))
        throw new TypeError("spliceFromOptions needs a list from makeOptions");
      if (options.length === 0)
        throw new RangeError("spliceFromOptions has no options left to pick from");
      const [picked = -1] = options.splice(Math.floor(random() * options.length), 1);
      return stack.cells()[picked];
    },
    forDepth(visit: (layer: Cell[], z: number) => void): void {
      for (let z = 0; z < land.d; z++) visit.call(land, stack.layer(z), z);
    },
  };

  const harvest = (): Pile[] => {
    const piles: Pile[] = [];
    for (const [index, cell] of stack.cells().entries()) {
      if (cell.amount === 0) continue;
      piles.push({
        cell: index,
        amount: Number.isFinite(cell.amount) ? (cell.amount as number) : null,
        written: show(cell.amount).slice(0, 40),
        line: Number(/script\.js:(\d+)/.exec(origins.get(cell)?.stack ?? "")?.[1] ?? 0),
      });
      cell.total = cell.amount = 0;
    }
    return piles;
  };

  return { hideKit: Object.setPrototypeOf(hideKit, watcher("hideKit")), harvest };
}
