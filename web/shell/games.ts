import type { ComponentType } from "preact";

export interface Game {
  /** The first part of its route. */
  id: string;
  name: string;
  summary: string;
  /** Further routes that belong to it. */
  alsoAt?: string[];
  /** Fetches and starts the game. Absent while a game is not released. */
  load?: () => Promise<ComponentType>;
}

export const firstGame: Game = {
  id: "spill",
  name: "Color Spill",
  summary: "Flood the board with one colour, against a proven par.",
  load: async () => (await import("../spill")).start(),
};

export const games: Game[] = [
  firstGame,
  {
    id: "dig",
    name: "Dig",
    summary: "Spend your digs wisely on a stack of layers.",
    alsoAt: ["workshop"],
  },
  {
    id: "graph",
    name: "GraphGame",
    summary: "Grow farms and connections into a network.",
    load: async () => (await import("../graph")).start(),
  },
];

export function gameAt(path: string): Game | undefined {
  const [first = ""] = path.split("/");
  return games.find((game) => game.id === first || game.alsoAt?.includes(first));
}
