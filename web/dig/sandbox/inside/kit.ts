import type { HiddenCellAmount } from "@core/lab";
import type { Cell, LandApi, SandboxHelpers } from "./types";

export interface HideKitApi {
  hideKit: object;
  /** Returns the amounts that a hide method has put in the cells, and empties the cells. */
  takeAmounts(): HiddenCellAmount[];
}

/**
 * Builds the script's `hideKit`. It must use its random numbers exactly as `core/dig/hide/kit.hpp`
 * does.
 */
export function makeKit({ random, show, watcher }: SandboxHelpers, stack: LandApi): HideKitApi {
  const { land } = stack;
  /**
   * For each amount that looks invalid, a stack trace of where it was set, so that the error can
   * name the line.
   */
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

  const takeAmounts = (): HiddenCellAmount[] => {
    const amounts: HiddenCellAmount[] = [];
    for (const [index, cell] of stack.cells().entries()) {
      if (cell.amount === 0) continue;
      amounts.push({
        cell: index,
        amount: Number.isFinite(cell.amount) ? (cell.amount as number) : null,
        written: show(cell.amount).slice(0, 40),
        line: Number(/script\.js:(\d+)/.exec(origins.get(cell)?.stack ?? "")?.[1] ?? 0),
      });
      cell.total = cell.amount = 0;
    }
    return amounts;
  };

  return { hideKit: Object.setPrototypeOf(hideKit, watcher("hideKit")), takeAmounts };
}
