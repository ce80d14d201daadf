// The ground under the dusk and the lights. It is slow to paint, so it is kept until it changes.
import { CanvasDrawer } from "../drawer";
import { paintEventGround } from "./event-ground";
import type { EventArea } from "./frontier-events";
import type { Land, Plot } from "./land";
import { paintVillage, type Village } from "./scenery";
import { paintTerrain } from "./terrain";

/** The ground's colours are multiplied by these. */
const DUSK = "#9488c0";
const BEYOND_THE_MAP = "#6c679e";
const LAMPLIGHT = "#fff3d2";

/** How far a lighthouse's light and a working building's light reach, in tiles. */
const LIGHTHOUSE_REACH = 5;
const BUILDING_REACH = 1.7;

/** Everything that the backdrop shows, apart from the land itself. */
export interface Lighting {
  villages: Village[];
  /** The centres of the buildings that have power. */
  lamps: [x: number, y: number][];
  events: EventArea[];
  /** How far a win has lit the whole map, from 0 to 1. */
  dawn: number;
  ripeness: Map<Plot, number>;
}

const picture = new OffscreenCanvas(1, 1);
/** The light on each tile, as one pixel. Enlarging it smoothly gives soft edges. */
const lightMap = new OffscreenCanvas(1, 1);
let paintedFor = "";

// A canvas comes back blank if the browser has lost its context.
picture.oncontextrestored = () => {
  paintedFor = "";
};

export function paintBackdrop(draw: CanvasDrawer, land: Land, lighting: Lighting): void {
  const { width, height } = draw.context.canvas;
  const [corner] = land.plots;
  const key = JSON.stringify([
    [width, height, draw.ratio, land.zoom, corner],
    land.plots.map(({ surface }) => surface[0]).join(""),
    { ...lighting, ripeness: [...lighting.ripeness.values()] },
  ]);
  if (key !== paintedFor) {
    [picture.width, picture.height] = [width, height];
    const context = picture.getContext("2d");
    if (!context) return;
    context.scale(draw.ratio, draw.ratio);
    repaint(new CanvasDrawer(context, draw.theme, draw.zoom, draw.ratio), land, lighting);
    paintedFor = key;
  }
  draw.context.drawImage(picture, 0, 0, width / draw.ratio, height / draw.ratio);
}

function repaint(draw: CanvasDrawer, land: Land, lighting: Lighting): void {
  const { context, zoom } = draw;
  paintTerrain(draw, land, (plot) => lighting.ripeness.get(plot) ?? 0);
  for (const area of lighting.events) paintEventGround(draw, land, area);
  const [left = 0, top = 0] = [land.plots[0]?.x, land.plots[0]?.y].map((at = 0) => at - zoom / 2);
  paintLightMap(land, lighting, [left, top]);
  context.globalCompositeOperation = "multiply";
  context.drawImage(lightMap, left, top, lightMap.width * zoom, lightMap.height * zoom);
  context.globalCompositeOperation = "source-over";
  for (const village of lighting.villages) paintVillage(draw, land, village);
}

function paintLightMap(land: Land, lighting: Lighting, [left, top]: [number, number]): void {
  const { villages, lamps, dawn } = lighting;
  [lightMap.width, lightMap.height] = [land.columns, land.plots.length / land.columns];
  const context = lightMap.getContext("2d");
  if (!context) return;
  for (const { column, row, isOutside } of land.plots) {
    context.fillStyle = isOutside ? BEYOND_THE_MAP : DUSK;
    context.fillRect(column, row, 1, 1);
  }
  const shine = (screenX: number, screenY: number, reach: number, strength: number): void => {
    const [x, y] = [(screenX - left) / land.zoom, (screenY - top) / land.zoom];
    const light = context.createRadialGradient(x, y, 0, x, y, reach);
    light.addColorStop(0.35, LAMPLIGHT);
    light.addColorStop(1, `${LAMPLIGHT}00`);
    context.globalAlpha = strength;
    context.fillStyle = light;
    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  };
  for (const [x, y] of lamps) shine(x, y, BUILDING_REACH, 0.5);
  // Even a dark lighthouse stands in a little light, because the player must find it.
  for (const { x, y } of villages) shine(x, y, BUILDING_REACH, 0.3);
  // A win spreads each lighthouse's light over the whole map.
  const spread = Math.hypot(lightMap.width, lightMap.height) * dawn ** 2;
  for (const { x, y, light } of villages) {
    if (light > 0) shine(x, y, LIGHTHOUSE_REACH * light + spread, 1);
  }
  context.globalAlpha = dawn ** 3;
  context.fillStyle = LAMPLIGHT;
  context.fillRect(0, 0, lightMap.width, lightMap.height);
}
