// The functions in this folder are converted to text and run inside QuickJS. So a function may use
// nothing from outside its own body, except for types.

import type { Protocol, StackSize, UpdateForScript } from "@core/lab";

/** The mode and the names of the hide methods that a script registered when it ran. */
export type ScriptDeclarations = Pick<Protocol["dealStack"][0], "mode" | "methods">;

/** A tile, as a script sees it. A script can store any value in `total` and `amount`. */
export interface Cell {
  i: number;
  x: number;
  y: number;
  z: number;
  total: unknown;
  amount: unknown;
  hp: number;
  maxHp: number;
  tile: string | null;
}

/** The only functions through which code in the sandbox can reach the worker. */
export interface HostFunctions {
  /** Returns the next random numbers of the round's seed, as an array of doubles. */
  randomNumbers(): ArrayBuffer;
  log(line: string): void;
  /** Reports that the script read a property that `params` or an API object does not have. */
  reportMissing(owner: string, name: string, known: string): void;
  /** Takes an effect as JSON. Returns the resulting `UpdateForScript` as JSON, or the refusal's text. */
  applyEffect(effect: string): string;
}

/** Helper functions that the other parts of the script API share. */
export interface SandboxHelpers {
  random(): number;
  /** Formats a value as the console prints it. */
  show(value: unknown): string;
  /** Returns a prototype that reports each read of a property that its object does not have. */
  watcher(owner: string): object;
}

export type ScriptFunction = (...args: unknown[]) => unknown;

/** The script's `land` object, with the functions by which the rest of the API manages it. */
export interface LandApi {
  land: { w: number; h: number; d: number; totalPebble: number; amount: number };
  cells(): Cell[];
  layer(z: number): Cell[];
  /** Returns the value if it is one of the land's cells, and throws otherwise. */
  check(cell: unknown, caller: string): Cell;
  resize(size: StackSize): void;
  update(delta: UpdateForScript): void;
}
