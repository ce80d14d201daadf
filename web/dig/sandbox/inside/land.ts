import type { StackSize } from "@core/lab";
import type { Cell, LandApi, SandboxHelpers } from "./types";

export function makeLand({ show, watcher }: SandboxHelpers, first: StackSize): LandApi {
  let [w, h, d] = [0, 0, 0];
  let cells: Cell[] = [];
  const cellWatcher = watcher("cell");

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

  const check = (value: unknown, caller: string): Cell => {
    const cell = value as Cell | undefined;
    if (cell && cells[cell.i] === cell) return cell;
    const hint = typeof value === "number" ? `; land.getCell(${value}) is the cell` : "";
    throw new TypeError(`${caller} needs one of the land's cells, not ${show(value)}${hint}`);
  };

  const getAround = (cell: unknown): Cell[] => {
    const { x, y, z } = check(cell, "getAround");
    const around: Cell[] = [];
    for (let place = 0; place < 9; place++) {
      const near = getCell(x + Math.floor(place / 3) - 1, y + (place % 3) - 1, z);
      if (near && near !== cell) around.push(near);
    }
    return around;
  };

  const land = { w, h, d, totalPebble: 0, amount: 0, cells, getCell, getLayer, getAround };
  Object.setPrototypeOf(land, watcher("land"));

  const resize = ({ width, height, depth }: StackSize): void => {
    Object.assign(land, { w: width, h: height, d: depth });
    if (width === w && height === h && depth === d) return;
    [w, h, d, cells] = [width, height, depth, []];
    for (let i = 0; i < w * h * d; i++) {
      const [x, y, z] = [Math.floor(i / (h * d)), Math.floor(i / d) % h, i % d];
      const cell = { i, x, y, z, total: 0, amount: 0, hp: 1, maxHp: 1, tile: null };
      cells.push(Object.setPrototypeOf(cell, cellWatcher));
    }
    land.cells = [...cells];
  };
  resize(first);

  return {
    land,
    cells: () => cells,
    layer: getLayer,
    check,
    resize,
    update(delta): void {
      for (const changed of delta.cells) Object.assign(cells[changed.i] ?? {}, changed);
    },
  };
}
