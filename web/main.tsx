import spillUrl from "@wasm/spill.wasm?url";
import "./shell/theme.css";
import { digIcon, graphIcon, spillIcon, workshopIcon } from "./game-icons";
import { startApp } from "./shell/app";
import { compile } from "./shell/core";
import type { GameEntry } from "./shell/route";

const games: [GameEntry, ...GameEntry[]] = [
  {
    id: "spill",
    name: "shell.game.spill",
    summary: "shell.game.spill.summary",
    icon: spillIcon,
    // A first visit opens this game. So it waits for only its own messages, and its WebAssembly is
    // fetched in parallel with its script.
    messages: ["spill"],
    load: async () => (await Promise.all([import("./spill"), compile(spillUrl)]))[0],
  },
  {
    id: "dig",
    name: "shell.game.dig",
    summary: "shell.game.dig.summary",
    icon: digIcon,
    load: () => import("./dig"),
  },
  {
    id: "graph",
    name: "shell.game.graph",
    summary: "shell.game.graph.summary",
    icon: graphIcon,
    load: () => import("./graph"),
  },
  {
    id: "workshop",
    name: "shell.game.workshop",
    icon: workshopIcon,
    load: () => import("./workshop"),
  },
];

void startApp(games, () => import("./home-links"));
