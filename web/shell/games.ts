import firstModuleUrl from "@wasm/spill.wasm?url";
import type { ComponentType } from "preact";
import { compile } from "./core";

export interface Game {
  /** The first part of its route. */
  id: string;
  name: string;
  summary: string;
  /** Fetches and starts the game. */
  load: () => Promise<ComponentType>;
}

export const firstGame: Game = {
  id: "spill",
  name: "Color Spill",
  summary: "Flood the board with one colour, against a proven par.",
  // A stranger's first wait, so the module does not queue behind the script that names it.
  load: async () => {
    const [module, { start }] = await Promise.all([compile(firstModuleUrl), import("../spill")]);
    return start(module);
  },
};

export const games: Game[] = [
  firstGame,
  {
    id: "dig",
    name: "Dig",
    summary: "Spend your digs wisely on a stack of layers.",
    load: async () => (await import("../dig")).start(),
  },
  {
    id: "graph",
    name: "GraphGame",
    summary: "Route a network of farms and relays to light the beacons.",
    load: async () => (await import("../graph")).start(),
  },
  {
    id: "workshop",
    name: "Workshop",
    summary: "Write your own way to hide pebble in Dig, and judge it.",
    load: async () => (await import("../workshop")).start(),
  },
];

export function gameAt(path: string): Game | undefined {
  const [first = ""] = path.split("/");
  return games.find((game) => game.id === first);
}
