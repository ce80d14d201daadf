// Paints mountains, trees and villages. The first two stand only where nothing can be built.
import { POWER_COLOR } from "../../art/buildings";
import type { CanvasDrawer } from "../drawer";
import type { Land } from "./land";

type Corner = [across: number, down: number];

/** Fills a polygon whose corners are given in units of `size`, from `x`, `y`. */
function polygon(
  { context }: CanvasDrawer,
  [x, y, size]: [x: number, y: number, size: number],
  color: string,
  ...corners: Corner[]
): void {
  context.beginPath();
  for (const [across, down] of corners) context.lineTo(x + across * size, y + down * size);
  context.fillStyle = color;
  context.fill();
}

export function paintMountains(draw: CanvasDrawer, land: Land): void {
  const isHigh = (column: number, row: number): boolean =>
    ["rock", "forest"].includes(land.at(column, row).surface);
  for (const { column, row, x, y, surface, noise } of land.plots) {
    if (surface !== "rock") continue;
    // A peak grows beyond its tile only where that cannot hide open ground.
    const isDeep = [-1, 0, 1].every(
      (dx) => isHigh(column + dx, row) && isHigh(column + dx, row - 1),
    );
    if (isDeep && noise(3) < 0.3) continue;
    const size = draw.zoom * (isDeep ? 1.2 + 0.6 * noise(0) : 0.9 + 0.1 * noise(0));
    const foot: [number, number, number] = [x, y + 0.42 * draw.zoom, size];
    const lean = 0.2 * (noise(1) - 0.5);
    polygon(draw, foot, "#a7a5c4", [-0.52, 0], [lean, -0.92], [0.52, 0]);
    polygon(draw, foot, "#7f7da3", [0.1, 0], [lean, -0.92], [0.52, 0]);
    if (!isDeep) continue;
    const snow: Corner[] = [
      [0.7 * lean - 0.16, -0.64],
      [lean, -0.92],
      [0.7 * lean + 0.16, -0.64],
      [lean, -0.7],
    ];
    polygon(draw, foot, "#f4f2ff", ...snow);
  }
}

export function paintTrees(draw: CanvasDrawer, land: Land): void {
  for (const { x, y, surface, noise } of land.plots) {
    if (surface !== "forest") continue;
    const foot: [number, number, number] = [
      x + 0.3 * (noise(0) - 0.5) * draw.zoom,
      y + (0.25 + 0.2 * noise(1)) * draw.zoom,
      (0.7 + 0.25 * noise(2)) * draw.zoom,
    ];
    const color = noise(3) < 0.5 ? "#24523f" : "#4b8a5d";
    polygon(draw, foot, color, [-0.36, 0], [0, -0.62], [0.36, 0]);
    polygon(draw, foot, color, [-0.27, -0.36], [0, -0.92], [0.27, -0.36]);
  }
}

/** Where a village's houses stand, in tiles. They are between tiles, so no building covers them. */
const HOUSE_SPOTS: Corner[] = [
  [-0.68, 0.3],
  [0.68, 0.2],
  [1.45, 0.5],
  [-1.45, -0.45],
  [0.6, -0.55],
  [-1.5, 0.5],
  [1.45, -0.5],
  [-0.55, -1.45],
];

/** A village around a lighthouse. */
export interface Village {
  x: number;
  y: number;
  /** The power that its lighthouse needs. The more that is, the more houses it has. */
  need: number;
  /** How brightly its windows shine, from 0 to 1. */
  light: number;
}

export function paintVillage(draw: CanvasDrawer, land: Land, village: Village): void {
  const { context, zoom } = draw;
  const houses = HOUSE_SPOTS.map(([across, down]): [number, number, number] => [
    village.x + across * zoom,
    village.y + down * zoom,
    0.48 * zoom,
  ]).filter(([x, y]) => ["soil", "barren"].includes(land.under(x, y).surface));
  for (const house of houses.slice(0, Math.ceil(2 + 2 * village.need))) {
    const [x, y, size] = house;
    const isLit = village.light > 0.5;
    context.fillStyle = isLit ? "#fff4dc" : "#b0a9cf";
    context.fillRect(x - 0.4 * size, y - 0.2 * size, 0.8 * size, 0.62 * size);
    polygon(draw, house, isLit ? "#d9584a" : "#5a3f66", [-0.56, -0.2], [0, -0.68], [0.56, -0.2]);
    context.fillStyle = isLit ? POWER_COLOR : "#2c2a52";
    context.fillRect(x - 0.16 * size, y - 0.05 * size, 0.32 * size, 0.32 * size);
  }
}
