// Paints a level or a run of Frontier, as a landscape at dusk that the player lights up.
import { rate } from "../../rate";
import { paintSketch } from "../classic/network";
import type { CanvasDrawer } from "../drawer";
import type { Frame, Shape } from "../frame";
import { paintCells } from "../ground";
import { paintOverlays, paintUnderlays } from "../overlays";
import type { PaintOptions } from "../paint-options";
import { type Lighting, paintBackdrop } from "./backdrop";
import { kindOf, paintBuilding, paintPlan, sizeAt } from "./buildings";
import { Fader } from "./fader";
import { eventAreaOf, paintFrontierEvents } from "./frontier-events";
import { paintNeed, paintOutput } from "./gauges";
import { Land } from "./land";
import {
  paintBeam,
  paintCountdown,
  paintLighthouse,
  paintNextLighthouse,
  paintSecondsLeft,
  paintSupplyRing,
} from "./lighthouses";
import { paintDial, paintLine, paintSparks } from "./lines";

/** Further out than this, the ground is plain cells. */
const MIN_ZOOM_FOR_SCENERY = 8;

const lights = new Fader(700);
const slowChanges = new Fader(1600);

const startsAt = (line: Shape, { ax, ay }: Shape): boolean => line.ax === ax && line.ay === ay;
const endsAt = (line: Shape, { ax, ay }: Shape): boolean => line.bx === ax && line.by === ay;

export function paintLandscape(draw: CanvasDrawer, frame: Frame, options: PaintOptions): void {
  const { cycles } = options;
  const phase = cycles % 1;
  const [lines, buildings] = [frame.all("connection"), frame.all("struct")];
  const lighthouses = frame.all("beacon");
  const fed = new Set(lines.flatMap(({ bx, by, extra }) => (extra > 0 ? [`${bx},${by}`] : [])));
  const hasPower = ({ ax, ay, by: made, value: progress }: Shape): boolean =>
    progress === 1 && (made > 0 || fed.has(`${ax},${ay}`));

  const { ground, zoom } = frame.header;
  const hasScenery = ground.tilesPerCell === 1 && zoom >= MIN_ZOOM_FOR_SCENERY;
  const land = hasScenery ? new Land(frame) : undefined;
  const brightness = paintGround(draw, frame, land, buildings.filter(hasPower), options.time);
  paintFrontierEvents(draw, frame, phase);
  paintUnderlays(draw, frame, phase);
  for (const [i, shape] of lighthouses.entries())
    paintBeam(draw, shape, brightness[i] ?? 0, cycles);
  frame.each("countdown", (shape) => paintCountdown(draw, shape, phase));
  frame.each("nextBeacon", (shape) => paintNextLighthouse(draw, shape));
  frame.each("supplyPreview", (shape) => paintSupplyRing(draw, shape));
  const isDetailed = frame.header.detail === "full";
  if (isDetailed) {
    for (const line of lines) paintLine(draw, line);
    for (const line of lines) paintSparks(draw, line, phase);
    for (const line of lines) paintDial(draw, line);
    for (const { ax, ay } of buildings) draw.reserve(ax, ay, 0.45 * sizeAt(draw.zoom));
  }
  for (const { ax, ay } of lighthouses) draw.reserve(ax, ay, 0.4 * sizeAt(draw.zoom, "beacon"));

  // Buildings are painted after the gauges and the lighthouses, so that nothing hides them.
  paintGauges(draw, frame, land, options.fullLabel);
  for (const shape of lighthouses) paintLighthouse(draw, shape);
  if (isDetailed) {
    for (const shape of buildings) {
      const isWorking = hasPower(shape) || (kindOf(shape.bx) === "pump" && shape.value === 1);
      paintBuilding(draw, shape, !isWorking, phase);
    }
  } else {
    paintSketch(draw, frame);
  }
  paintOverlays(draw, frame, paintPlan);
}

/** Paints the ground. Returns how brightly each lighthouse shines, from 0 to 1. */
function paintGround(
  draw: CanvasDrawer,
  frame: Frame,
  land: Land | undefined,
  powered: Shape[],
  time: number | undefined,
): number[] {
  const { ground, zoom, isAllLit } = frame.header;
  if (!land) {
    paintCells(draw, ground, frame.cells);
    return frame.all("beacon").map(({ value: isLit }) => isLit);
  }
  lights.advance(time);
  slowChanges.advance(time);
  const fields = land.plots.filter(({ surface }) => surface === "soil");
  const lighting: Lighting = {
    villages: frame.all("beacon").map(({ ax: x, ay: y, bx: need, value: isLit }) => ({
      ...{ x, y, need },
      light: lights.towards(land.placeAt(x, y), isLit),
    })),
    lamps: powered.map(({ ax, ay }) => [ax, ay]),
    events: frame.all("eventArea").map((shape) => eventAreaOf(shape, zoom)),
    dawn: slowChanges.towards("dawn", isAllLit ? 1 : 0),
    ripeness: new Map(fields.map((plot) => [plot, slowChanges.towards(plot.place, plot.work)])),
  };
  paintBackdrop(draw, land, lighting);
  return lighting.villages.map(({ light }) => light);
}

function paintGauges(
  draw: CanvasDrawer,
  frame: Frame,
  land: Land | undefined,
  fullLabel: string,
): void {
  const { context } = draw;
  // During a drag the ground shows through the gauges, though less through one that would change.
  const isDragging = frame.all("inRange").length > 0;
  const opacity = isDragging ? 0.25 : 1;
  const previews = frame.all("supplyPreview");
  frame.each("beacon", (shape) => {
    const preview = previews.find((each) => startsAt(each, shape));
    context.globalAlpha = preview ? Math.max(0.7, opacity) : opacity;
    paintNeed(draw, shape, preview ? preview.bx : shape.by, land);
  });
  context.globalAlpha = 1;
  frame.each("countdown", (shape) => paintSecondsLeft(draw, shape));
  if (frame.header.detail !== "full") return;
  context.globalAlpha = opacity;
  frame.each("struct", (shape) => paintOutput(draw, shape, land));
  context.globalAlpha = 1;

  const labelLine = (text: string, { ax, ay, bx, by }: Shape): void =>
    draw.labelIfRoom(text, (ax + bx) / 2, (ay + by) / 2);
  // The lines of a building that has been tapped show their exact numbers.
  frame.each("queried", (queried) =>
    frame.each("connection", (line) => {
      const isOwn = startsAt(line, queried) || endsAt(line, queried);
      if (isOwn && line.extra > 0) labelLine(rate(line.extra), line);
    }),
  );
  frame.each("fullLine", (line) => labelLine(fullLabel, line));
}
