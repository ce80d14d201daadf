// Paints the sea, the land and what grows on it, as they look in full light.
import { GROUND_COLORS } from "../../art/ground";
import type { CanvasDrawer } from "../drawer";
import type { Land, Plot, Surface } from "./land";
import { shapeOf } from "./outline";
import { paintMountains, paintTrees } from "./scenery";

/** `ripenessOf` says how far a plot's crop has grown, from 0 to 1. */
export function paintTerrain(
  draw: CanvasDrawer,
  land: Land,
  ripenessOf: (plot: Plot) => number,
): void {
  paintRegions(draw, land);
  paintTextures(draw, land);
  for (const plot of land.plots) {
    if (plot.surface === "soil") paintField(draw, plot, ripenessOf(plot));
  }
  paintTrees(draw, land);
  paintMountains(draw, land);
}

function paintRegions(draw: CanvasDrawer, land: Land): void {
  const { context, zoom } = draw;
  /** Fills a shape, and a rim of so many tiles around it. */
  const spread = (shape: Path2D, color: string, rim = 0): void => {
    if (rim > 0) draw.ink(color, 2 * rim * zoom).context.stroke(shape);
    draw.fill(shape, color);
  };
  const regionOf = (...surfaces: Surface[]): Path2D =>
    shapeOf(land, ({ surface }) => surfaces.includes(surface));

  draw.cover(GROUND_COLORS.water);
  context.lineJoin = "round";
  const dry = shapeOf(land, ({ surface }) => surface !== "water");
  spread(dry, "#4a9bd6", 0.3);
  context.translate(0, 0.1 * zoom);
  spread(dry, "#a9834f", 0.05);
  context.translate(0, -0.1 * zoom);
  spread(dry, GROUND_COLORS.barren, 0.05);
  // Where nothing can be farmed, sand need not look barren, so heath covers all but the beaches.
  if (!land.hasFarms)
    spread(
      shapeOf(land, (plot) => isInland(land, plot)),
      "#9cbb70",
      0.3,
    );
  spread(regionOf("soil"), GROUND_COLORS.soil);
  spread(regionOf("forest", "rock"), "#37694f");
  spread(regionOf("rock"), "#66648a");
}

function isInland(land: Land, { column, row }: Plot): boolean {
  const steps = [-1, 0, 1];
  return steps.every((dx) =>
    steps.every((dy) => land.at(column + dx, row + dy).surface !== "water"),
  );
}

/** Paints ripples, tufts and pebbles, so that the surfaces differ in more than their colour. */
function paintTextures(draw: CanvasDrawer, land: Land): void {
  const { zoom } = draw;
  const [ripples, tufts, pebbles, grid] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  for (const { x, y, surface, noise } of land.plots) {
    const [spotX, spotY] = [x + (noise(0) - 0.5) * 0.5 * zoom, y + (noise(1) - 0.5) * 0.5 * zoom];
    const to = (across: number, down: number): [number, number] => [
      spotX + across * zoom,
      spotY + down * zoom,
    ];
    if (surface === "water" && noise(2) < 0.4) {
      ripples.moveTo(...to(-0.2, 0));
      ripples.bezierCurveTo(...to(-0.05, -0.16), ...to(0.05, 0.16), ...to(0.2, 0));
    } else if (surface === "soil") {
      for (const lean of [-0.12, 0, 0.12]) {
        tufts.moveTo(...to(lean / 3, 0.08));
        tufts.lineTo(...to(lean, lean === 0 ? -0.12 : -0.07));
      }
    } else if (surface === "barren" && noise(2) < 0.3) {
      pebbles.roundRect(...to(0, 0), 0.12 * zoom, 0.07 * zoom, zoom);
    }
    if (surface === "soil" || surface === "barren") {
      grid.roundRect(x - 0.47 * zoom, y - 0.47 * zoom, 0.94 * zoom, 0.94 * zoom, 0.25 * zoom);
    }
  }
  draw.context.lineCap = "round";
  draw.fill(grid, "#ffffff1f");
  draw.ink("#ffffff50", Math.max(1, zoom / 22)).context.stroke(ripples);
  draw.ink("#2f7a3c90", Math.max(1, zoom / 24)).context.stroke(tufts);
  draw.fill(pebbles, "#a9834f70");
}

/** A field turns from green to gold, and gets more rows of wheat, the harder it is worked. */
function paintField(draw: CanvasDrawer, { x, y }: Plot, ripeness: number): void {
  if (ripeness < 0.02) return;
  const { context, zoom } = draw;
  context.globalAlpha = Math.min(1, 0.2 + 1.3 * ripeness);
  context.beginPath();
  context.roundRect(x - 0.45 * zoom, y - 0.45 * zoom, 0.9 * zoom, 0.9 * zoom, 0.18 * zoom);
  context.fillStyle = "#ecc23e";
  context.fill();
  const rows = Math.ceil(3 * ripeness);
  draw.ink("#a87418", Math.max(1, zoom / 16));
  for (let row = 0; row < rows; row++) {
    const height = y + 0.24 * zoom * (row - (rows - 1) / 2);
    draw.line(x - 0.28 * zoom, height, x + 0.28 * zoom, height);
  }
  context.globalAlpha = 1;
}
