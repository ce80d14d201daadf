import type { Script, Setup } from "@core/workshop";
import crater from "./crater.js?raw";
import crumbsAndChest from "./crumbs-and-chest.js?raw";
import staircase from "./staircase.js?raw";
import trail from "./trail.js?raw";

interface Example {
  name: string;
  summary: string;
  source: string;
  params?: Record<string, number>;
}

/** The first is what a newcomer sees. */
export const examples: [Example, ...Example[]] = [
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

export function scriptOf({ name, source, params }: Example, setup: Setup): Script {
  return { name, source, setup: { ...setup, params: { ...setup.params, ...params } } };
}
