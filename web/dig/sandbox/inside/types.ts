// The functions in this folder run inside QuickJS, from their text. So each can use nothing from
// outside its own body, but for types.

import type { News, Size } from "@core/lab";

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

/** The script's only ways out. */
export interface Host {
  /** The seed's next random numbers, as doubles. */
  draw(): ArrayBuffer;
  log(line: string): void;
  /** Tells that the script read a name that an object of the API, or `params`, does not have. */
  miss(owner: string, name: string, known: string): void;
  /** Takes an effect's JSON. Returns that of the news, or of the reason for refusing it. */
  affect(effect: string): string;
}

/** What every part needs. */
export interface Basics {
  random(): number;
  /** A value as the console prints it. */
  show(value: unknown): string;
  /** A prototype that notices each read of a name that its object lacks. */
  watcher(owner: string): object;
}

export type Hook = (...args: unknown[]) => unknown;

/** The script's `land`, and the ways in that only the other parts have. */
export interface Stack {
  land: { w: number; h: number; d: number; totalPebble: number; amount: number };
  cells(): Cell[];
  layer(z: number): Cell[];
  /** Throws unless it is one of the land's cells. */
  check(cell: unknown, caller: string): Cell;
  resize(size: Size): void;
  update(news: News): void;
}
