/** The script API, for the reference panel and the editor's completions. */
export interface Entry {
  owner: string;
  name: string;
  /** Present for a function. */
  takes?: string;
  about: string;
}

const of = (owner: string, entries: Omit<Entry, "owner">[]): Entry[] =>
  entries.map((entry) => ({ owner, ...entry }));

export const api: Entry[] = [
  ...of("land", [
    {
      name: "addHideMethod",
      takes: "{ name, method }",
      about:
        "Registers your method. It is called as method(hideKit, params), with the land as this. If you add several, the last one runs.",
    },
    { name: "w", about: "Tiles across." },
    { name: "h", about: "Tiles from front to back." },
    { name: "d", about: "Layers. Layer 0 is the surface." },
    { name: "totalPebble", about: "What you must hide: exactly this much, in whole amounts." },
    { name: "cells", about: "Every cell, in order of i." },
    {
      name: "getCell",
      takes: "x, y, z",
      about: "The cell there, or undefined outside the stack. getCell(i) takes an index.",
    },
    { name: "getLayer", takes: "z", about: "The cells of one layer." },
  ]),
  ...of("hideKit", [
    {
      name: "setAmount",
      takes: "cell, n",
      about: "Puts n pebble in a cell, in place of what it held.",
    },
    {
      name: "makeOptions",
      takes: "z",
      about: "A list of the indexes of a layer’s cells. Without z, of all cells.",
    },
    {
      name: "spliceFromOptions",
      takes: "options",
      about: "Removes one index from the list at random, and returns its cell.",
    },
    {
      name: "forDepth",
      takes: "(layer, z) => {}",
      about: "Calls your function with each layer’s cells, from the surface down.",
    },
  ]),
  ...of("cell", [
    { name: "x", about: "Its column, from 0 on the left." },
    { name: "y", about: "Its row, from 0 at the top." },
    { name: "z", about: "Its layer." },
    { name: "i", about: "Its index: (x * land.h + y) * land.d + z." },
    { name: "amount", about: "The pebble in it." },
    { name: "total", about: "What setAmount last put in it." },
  ]),
  ...of("Math", [
    {
      name: "random",
      takes: "",
      about: "Follows the seed, so that a seed always gives the same stack.",
    },
  ]),
  ...of("console", [{ name: "log", takes: "…values", about: "Prints under the editor." }]),
];

export function signatureOf({ owner, name, takes }: Entry): string {
  return `${owner}.${name}${takes === undefined ? "" : `(${takes})`}`;
}
