// Paints Classic, with the circles and colours of the original game.
import type { CanvasDrawer } from "../drawer";
import type { Frame } from "../frame";
import { paintCells } from "../ground";
import { paintOverlays, paintUnderlays } from "../overlays";
import { paintLabels, paintNetwork } from "./network";
import { paintPlannedStruct } from "./structs";

const MIN_ZOOM_FOR_GRID = 12;

export function paintClassic(draw: CanvasDrawer, frame: Frame, phase: number): void {
  const { ground, zoom } = frame.header;
  paintCells(draw, ground, frame.cells);
  if (ground.tilesPerCell === 1 && zoom >= MIN_ZOOM_FOR_GRID) paintGrid(draw, frame);
  paintUnderlays(draw, frame, phase);
  paintNetwork(draw, frame, phase);
  paintOverlays(draw, frame, paintPlannedStruct);
  paintLabels(draw, frame);
}

function paintGrid(draw: CanvasDrawer, { header: { ground, zoom } }: Frame): void {
  const { x, y, columns, rows } = ground;
  draw.context.fillStyle = draw.theme.grid;
  for (let i = 0; i <= columns; i++)
    draw.context.fillRect(draw.snap(x + i * zoom), y, draw.snap(1), rows * zoom);
  for (let i = 0; i <= rows; i++)
    draw.context.fillRect(x, draw.snap(y + i * zoom), columns * zoom, draw.snap(1));
}
