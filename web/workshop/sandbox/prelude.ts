import type { Terms } from "@core/dig";
import type { Pile } from "@core/lab";

interface Cell {
  i: number;
  x: number;
  y: number;
  z: number;
  total: unknown;
  amount: unknown;
}

/** What a script has done, by the end of its run. */
export interface Harvest {
  name: string;
  piles: Pile[];
}

/** The script's only ways out. */
export interface Host {
  /** The seed's next random numbers, as doubles. */
  draw(): ArrayBuffer;
  log(line: string): void;
  /** Tells that the script read a parameter that has no value. */
  miss(name: string): void;
}

/**
 * Builds the world that a script sees, and returns the function that runs the script's method.
 *
 * Its text is evaluated inside QuickJS, so it can use nothing from outside its own body. It is the
 * twin of `core/dig/hide/kit.hpp`, and must draw its random numbers in the same way.
 */
export function prelude(
  { width: w, height: h, depth: d, total }: Terms,
  given: Record<string, number>,
  host: Host,
): () => Promise<string> {
  const { stringify } = JSON;

  let numbers = new Float64Array(0);
  let used = 0;
  const random = (): number => {
    if (used === numbers.length) [numbers, used] = [new Float64Array(host.draw()), 0];
    return numbers[used++] ?? 0;
  };

  const show = (value: unknown): string => {
    if (typeof value === "bigint") return `${value}n`;
    const isData =
      typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
    try {
      return isData
        ? stringify(value instanceof Map || value instanceof Set ? [...value] : value)
        : String(value);
    } catch {
      return "[an object that cannot be printed]";
    }
  };
  const log = (...values: unknown[]): void =>
    host.log(values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));

  const cells: Cell[] = [];
  for (let x = 0; x < w; x++) {
    for (let y = 0; y < h; y++) {
      for (let z = 0; z < d; z++) cells.push({ i: cells.length, x, y, z, total: 0, amount: 0 });
    }
  }
  const within = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;

  const getCell = (...at: number[]): Cell | undefined => {
    const [x = -1, y = -1, z = -1] = at;
    if (at.length === 1) return cells[x];
    return within(x, w) && within(y, h) && within(z, d) ? cells[(x * h + y) * d + z] : undefined;
  };

  const getLayer = (z: number): Cell[] => {
    if (!within(z, d))
      throw new RangeError(`there is no layer ${show(z)}; they go from 0 to ${d - 1}`);
    const layer: Cell[] = [];
    for (let i = z; i < cells.length; i += d) layer.push(cells[i] as Cell);
    return layer;
  };

  let added: { name: string; method: (...args: unknown[]) => unknown } | undefined;
  const addHideMethod = (entry?: { name?: unknown; method?: unknown }): void => {
    if (typeof entry?.method !== "function") {
      throw new TypeError("addHideMethod needs { name, method }, where method is a function");
    }
    added = { name: String(entry.name ?? ""), method: entry.method as () => unknown };
  };

  const land = { w, h, d, totalPebble: total, cells: [...cells], getCell, getLayer, addHideMethod };

  /** Where each doubtful amount was set. Whether it is wrong is for the core to say. */
  const origins = new Map<Cell, Error>();
  const hideKit = {
    setAmount(cell: Cell | undefined, amount: unknown): void {
      if (!cell || cells[cell.i] !== cell) {
        const hint = typeof cell === "number" ? `; land.getCell(${cell}) is the cell` : "";
        throw new TypeError(`setAmount needs one of the land's cells, not ${show(cell)}${hint}`);
      }
      cell.total = cell.amount = amount;
      if (Number.isSafeInteger(amount) && (amount as number) >= 0) origins.delete(cell);
      else origins.set(cell, new Error());
    },
    makeOptions: (z?: number): number[] =>
      (z === undefined ? cells : getLayer(z)).map(({ i }) => i),
    spliceFromOptions(options: number[]): Cell | undefined {
      if (!Array.isArray(options))
        throw new TypeError("spliceFromOptions needs a list from makeOptions");
      if (options.length === 0)
        throw new RangeError("spliceFromOptions has no options left to pick from");
      const [picked = -1] = options.splice(Math.floor(random() * options.length), 1);
      return cells[picked];
    },
    forDepth(visit: (layer: Cell[], z: number) => void): void {
      for (let z = 0; z < d; z++) visit.call(land, getLayer(z), z);
    },
  };

  const params = new Proxy(given, {
    get(target, name): unknown {
      if (typeof name === "string" && name !== "toJSON" && !(name in target)) host.miss(name);
      return Reflect.get(target, name);
    },
  });

  Math.random = random;
  Object.assign(globalThis, {
    land,
    console: { log, info: log, warn: log, error: log, debug: log },
  });

  const pileIn = (cell: Cell, index: number): Pile => ({
    cell: index,
    amount: Number.isFinite(cell.amount) ? (cell.amount as number) : null,
    written: show(cell.amount).slice(0, 40),
    line: Number(/script\.js:(\d+)/.exec(origins.get(cell)?.stack ?? "")?.[1] ?? 0),
  });

  return async (): Promise<string> => {
    if (!added) throw { message: "The script never called land.addHideMethod({ name, method })." };
    await added.method.call(land, hideKit, params);
    const harvest: Harvest = { name: added.name.slice(0, 200), piles: [] };
    for (const [index, cell] of cells.entries()) {
      if (cell.amount !== 0) harvest.piles.push(pileIn(cell, index));
    }
    return stringify(harvest);
  };
}
