import type { Script, ScriptSetup } from "@core/workshop";
import crater from "./crater.js?raw";
import crumbsAndChest from "./crumbs-and-chest.js?raw";
import hotAndCold from "./hot-and-cold.js?raw";
import minesweeper from "./minesweeper.js?raw";
import motherlode from "./motherlode.js?raw";
import oneMoreDig from "./one-more-dig.js?raw";
import risingWater from "./rising-water.js?raw";
import staircase from "./staircase.js?raw";
import trail from "./trail.js?raw";

interface Example {
  name: string;
  summary: string;
  source: string;
  params?: Record<string, number>;
}

export const blank: Example = {
  name: "mine",
  summary: "",
  source:
    'land.addGameMode({\n  name: "mine",\n  // Add parts below. Ctrl+Space and the API tab list them.\n  \n});\n',
};

/** A new user of the workshop starts with the first of these examples. */
export const modeExamples: [Example, ...Example[]] = [
  { name: "Hot and cold", summary: "A hide method and a clue of its own.", source: hotAndCold },
  { name: "Motherlode", summary: "Built-in parts, and a bonus at the end.", source: motherlode },
  { name: "Minesweeper", summary: "Special tiles, and holes that spread.", source: minesweeper },
  { name: "One more dig", summary: "Push your luck, among traps.", source: oneMoreDig },
  { name: "Rising water", summary: "A race on a board that changes.", source: risingWater },
];

export const methodExamples: Example[] = [
  {
    name: "trail",
    summary: "A few finds in each layer, and the rest at the bottom.",
    source: trail,
  },
  {
    name: "crater",
    summary: "Rings that close in on a random point. Uses a parameter.",
    source: crater,
    params: { radius: 3 },
  },
  { name: "staircase", summary: "A spiral that winds down around the edge.", source: staircase },
  {
    name: "crumbs-and-chest",
    summary: "Balanced: safe crumbs on top, and a gamble below.",
    source: crumbsAndChest,
    params: { crumbShare: 0.2 },
  },
];

export function scriptOf({ name, source, params }: Example, setup: ScriptSetup): Script {
  return { name, source, setup: { ...setup, params: { ...setup.params, ...params } } };
}
