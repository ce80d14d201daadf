import spillUrl from "@wasm/spill.wasm?url";
import "./shell/theme.css";
import { startApp } from "./shell/app";
import { compile } from "./shell/core";

void startApp([
  {
    id: "spill",
    name: "Color Spill",
    summary: "Flood the board with one colour, against a proven par.",
    icon: [
      ["M0 0h32v32H0z", "#1d1440"],
      ["M2 2h28v8H20v10H10v10H2z", "#ff3b5c"],
      ["M22 12h8v8h-8z", "#ffd21f"],
      ["M12 22h8v8h-8z", "#1fa2ff"],
      ["M22 22h8v8h-8z", "#2fd566"],
    ],
    // A first visit opens this game, so its WebAssembly is fetched in parallel with its script.
    load: async () => (await Promise.all([import("./spill"), compile(spillUrl)]))[0].start(),
  },
  {
    id: "dig",
    name: "Dig",
    summary: "Spend your digs wisely on a stack of layers.",
    icon: [
      ["M0 0h32v9H0z", "#6fb545"],
      ["M0 9h32v11H0z", "#9a6238"],
      ["M0 20h32v12H0z", "#5d5566"],
      ["M11 0h10v17l-5 3-5-3z", "#33220f"],
      ["m16 21 4.5 4.5L16 30l-4.5-4.5z", "#8af5f0"],
    ],
    load: async () => (await import("./dig")).start(),
  },
  {
    id: "graph",
    name: "GraphGame",
    summary: "Route a network of farms and relays to light the beacons.",
    icon: [
      ["M0 0h32v32H0z", "#eef0e2"],
      ["m7 23 8-15 11 12-1.2 1.2-9.4-10.4L8.5 24z", "#7d8591"],
      ["M4 23a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 9a4 4 0 1 0 8 0 4 4 0 0 0-8 0", "#2f6fe0"],
      ["M21 21a4 4 0 1 0 8 0 4 4 0 0 0-8 0", "#35a853"],
    ],
    load: async () => (await import("./graph")).start(),
  },
  {
    id: "workshop",
    name: "Workshop",
    summary: "Write your own mode of Dig, and send it to a friend.",
    icon: [
      ["M0 0h32v32H0z", "#3a2616"],
      ["m10 9 2 2-5 5 5 5-2 2-7-7zM22 9l7 7-7 7-2-2 5-5-5-5z", "#f6e7c8"],
      ["M12.5 16a3.5 3 0 1 0 7 0 3.5 3 0 0 0-7 0", "#ffc53d"],
    ],
    load: async () => (await import("./workshop")).start(),
  },
]);
