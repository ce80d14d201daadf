import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The program that a variable names, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH; set ${variable} to its full path`);
  return found;
}

export function run(program, args, { input, env } = {}) {
  const options = { input, env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 2 ** 28 };
  const result = spawnSync(fromRoot(program), args, options);
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

export const gridbox = (args, options) => run("build/native/gridbox", args, options);

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Seeded whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export function randomCells(random, count, colors) {
  return Array.from({ length: count }, () => random(colors).toString(36)).join("");
}

/** A plain flood fill: the cells after the moves. */
export function flood(cells, width, start, moves) {
  const board = [...cells];
  for (const move of moves) {
    const from = board[start];
    for (const stack = from === move ? [] : [start]; stack.length > 0; ) {
      const cell = stack.pop();
      if (board[cell] !== from) continue;
      board[cell] = move;
      stack.push(cell - width, cell + width);
      if (cell % width > 0) stack.push(cell - 1);
      if (cell % width < width - 1) stack.push(cell + 1);
    }
  }
  return board;
}

export const wins = (...game) => new Set(flood(...game)).size === 1;
