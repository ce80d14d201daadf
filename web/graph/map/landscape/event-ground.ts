// Paints what a flood or a drought does to the ground. It is part of the backdrop, under the dusk.
import { GROUND_COLORS } from "../../art/ground";
import type { CanvasDrawer } from "../drawer";
import type { EventArea } from "./frontier-events";
import type { Land, Plot } from "./land";
import { shapeOf } from "./outline";

export function paintEventGround(draw: CanvasDrawer, land: Land, area: EventArea): void {
  const isStruck = ({ x, y, surface }: Plot): boolean =>
    (surface === "soil" || surface === "barren") &&
    Math.hypot(x - area.x, y - area.y) <= area.radius + 0.01 * land.zoom;
  const plots = land.plots.filter(isStruck);
  draw.context.lineCap = draw.context.lineJoin = "round";
  // Once a flood has begun, its tiles are water, and the terrain shows that.
  if (area.kind === "flood" && !area.hasBegun) paintPuddles(draw, plots);
  if (area.kind === "drought") {
    draw.fill(shapeOf(land, isStruck), area.hasBegun ? "#e08a45" : "#e8a04870");
    paintCracks(draw, area.hasBegun ? plots : plots.filter(({ noise }) => noise(4) < 0.5));
  }
}

function paintPuddles(draw: CanvasDrawer, plots: Plot[]): void {
  const { zoom } = draw;
  const puddles = new Path2D();
  for (const { x, y, noise } of plots) {
    const [left, top] = [x - (0.2 + 0.25 * noise(4)) * zoom, y - 0.35 * noise(5) * zoom];
    puddles.roundRect(left, top, (0.5 + 0.2 * noise(6)) * zoom, 0.32 * zoom, zoom);
  }
  draw.ink("#a5d6f5", 0.1 * zoom).context.stroke(puddles);
  draw.fill(puddles, GROUND_COLORS.water);
}

/** Three crooked cracks run from a point in each tile. */
function paintCracks(draw: CanvasDrawer, plots: Plot[]): void {
  const { zoom } = draw;
  const cracks = new Path2D();
  for (const { x, y, noise } of plots) {
    for (const arm of [0, 1, 2]) {
      const angle = 2 * Math.PI * (noise(5) + arm / 3);
      const lineOut = (tiles: number, bend: number): void =>
        cracks.lineTo(
          x + tiles * zoom * Math.cos(angle + bend),
          y + tiles * zoom * Math.sin(angle + bend),
        );
      cracks.moveTo(x, y);
      lineOut(0.25, noise(6 + arm) - 0.5);
      lineOut(0.48, 0);
    }
  }
  draw.ink("#6e3415", Math.max(1, zoom / 16)).context.stroke(cracks);
}
