import type { Script, ScriptSetup } from "@core/workshop";
import type { PlainMessageId } from "../../shell/messages";
import crater from "./crater.js?raw";
import crumbsAndChest from "./crumbs-and-chest.js?raw";
import hotAndCold from "./hot-and-cold.js?raw";
import minesweeper from "./minesweeper.js?raw";
import motherlode from "./motherlode.js?raw";
import oneMoreDig from "./one-more-dig.js?raw";
import risingWater from "./rising-water.js?raw";
import staircase from "./staircase.js?raw";
import trail from "./trail.js?raw";

interface ScriptTemplate {
  name: string;
  source: string;
  params?: Record<string, number>;
}

interface Example extends ScriptTemplate {
  summary: PlainMessageId;
}

export const blank: ScriptTemplate = {
  name: "mine",
  source:
    'land.addGameMode({\n  name: "mine",\n  // Add parts below. Ctrl+Space and the API tab list them.\n  \n});\n',
};

/** A new user of the workshop starts with the first of these examples. */
export const modeExamples: [Example, ...Example[]] = [
  { name: "Hot and cold", summary: "workshop.example.hotAndCold", source: hotAndCold },
  { name: "Motherlode", summary: "workshop.example.motherlode", source: motherlode },
  { name: "Minesweeper", summary: "workshop.example.minesweeper", source: minesweeper },
  { name: "One more dig", summary: "workshop.example.oneMoreDig", source: oneMoreDig },
  { name: "Rising water", summary: "workshop.example.risingWater", source: risingWater },
];

export const methodExamples: Example[] = [
  {
    name: "trail",
    summary: "workshop.example.trail",
    source: trail,
  },
  {
    name: "crater",
    summary: "workshop.example.crater",
    source: crater,
    params: { radius: 3 },
  },
  { name: "staircase", summary: "workshop.example.staircase", source: staircase },
  {
    name: "crumbs-and-chest",
    summary: "workshop.example.crumbs",
    source: crumbsAndChest,
    params: { crumbShare: 0.2 },
  },
];

export function scriptOf({ name, source, params }: ScriptTemplate, setup: ScriptSetup): Script {
  return { name, source, setup: { ...setup, params: { ...setup.params, ...params } } };
}
