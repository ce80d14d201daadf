// Paints the weather and the decorations of a Frontier event, and the welcome of a new lighthouse.
import { OUTLINE_COLOR, POWER_COLOR } from "../../art/buildings";
import type { CanvasDrawer } from "../drawer";
import type { Frame, Shape } from "../frame";

const TURN = 2 * Math.PI;
/** Steps of this angle spread points evenly over a disc. */
const GOLDEN_ANGLE = 2.4;

/** In the order of the core's `MapEventKind`. */
const KINDS = ["flood", "drought", "festival"] as const;
const EDGE_COLORS = { flood: "#9adcff", drought: "#ffb066", festival: "#ffe9a8" };
const PARTY_COLORS = ["#ff6b9d", POWER_COLOR, "#5fe0c8", "#b79bff"] as const;

/** The round area of an event, in pixels. */
export interface EventArea {
  kind: (typeof KINDS)[number];
  hasBegun: boolean;
  x: number;
  y: number;
  radius: number;
}

export function eventAreaOf({ ax, ay, bx, value, extra }: Shape, zoom: number): EventArea {
  return { kind: KINDS[bx] ?? "flood", hasBegun: extra === 1, x: ax, y: ay, radius: value * zoom };
}

/** Paints Frontier's own shapes. They lie under the lines and the buildings, so they hide none. */
export function paintFrontierEvents(draw: CanvasDrawer, frame: Frame, phase: number): void {
  draw.context.save();
  draw.context.lineCap = draw.context.lineJoin = "round";
  frame.each("eventArea", (shape) => {
    const area = eventAreaOf(shape, draw.zoom);
    if (area.kind === "flood") paintRain(draw, area, phase);
    if (area.kind === "festival" && area.hasBegun) paintFireworks(draw, area, phase);
    if (area.kind === "festival") paintBunting(draw, area);
    paintEdge(draw, area, shape.by);
  });
  frame.each("arrival", ({ ax, ay }) => paintArrival(draw, ax, ay, phase));
  draw.context.restore();
}

/** The edge is dotted, and a solid arc on it shows the share of the time that is `left`. */
function paintEdge(draw: CanvasDrawer, { kind, x, y, radius }: EventArea, left: number): void {
  const { context } = draw;
  draw.ink(EDGE_COLORS[kind], 2, [1, 6]).ring(x, y, radius);
  context.beginPath();
  context.arc(x, y, radius, -TURN / 4, TURN * (left - 0.25));
  draw.ink(`${OUTLINE_COLOR}80`, 4.5).context.stroke();
  draw.ink(EDGE_COLORS[kind], 2.5).context.stroke();
}

/** Calls `paint` for points all over an area. Each is at another `age` of its cycle, from 0 to 1. */
function scatter(
  { context }: CanvasDrawer,
  area: EventArea,
  [count, phase]: [count: number, phase: number],
  paint: (x: number, y: number, age: number, index: number) => void,
): void {
  for (let i = 0; i < count; i++) {
    const [out, angle] = [0.85 * area.radius * Math.sqrt((i + 0.5) / count), GOLDEN_ANGLE * i];
    const age = (phase + 0.37 * i) % 1;
    context.globalAlpha = Math.min(1, 2.5 * (1 - age));
    paint(area.x + out * Math.cos(angle), area.y + out * Math.sin(angle), age, i);
  }
  context.globalAlpha = 1;
}

/** Rain falls before a flood, and makes rings on the water during it. */
function paintRain(draw: CanvasDrawer, area: EventArea, phase: number): void {
  const { context, zoom } = draw;
  draw.ink("#d5eeff", Math.max(1, zoom / 18));
  scatter(draw, area, [area.hasBegun ? 12 : 22, phase], (x, y, age) => {
    if (area.hasBegun) {
      context.beginPath();
      context.ellipse(x, y, 0.45 * zoom * age, 0.22 * zoom * age, 0, 0, TURN);
      context.stroke();
    } else {
      const [dropX, dropY] = [x + 0.3 * zoom * (0.5 - age), y + 0.9 * zoom * (age - 0.5)];
      draw.line(dropX, dropY, dropX + 0.12 * zoom, dropY - 0.36 * zoom);
    }
  });
}

const partyColor = (index: number): string =>
  PARTY_COLORS[index % PARTY_COLORS.length] ?? POWER_COLOR;

/** Hangs flags from the area's edge. Only every second one is up before the festival begins. */
function paintBunting(draw: CanvasDrawer, { x, y, radius, hasBegun }: EventArea): void {
  const { context, zoom } = draw;
  const flags = hasBegun ? 24 : 12;
  const lineTo = (out: number, angle: number): void =>
    context.lineTo(x + out * Math.cos(angle), y + out * Math.sin(angle));
  for (let flag = 0; flag < flags; flag++) {
    const angle = (TURN * flag) / flags;
    context.beginPath();
    lineTo(radius, angle - 0.1);
    lineTo(radius - 0.55 * zoom, angle);
    lineTo(radius, angle + 0.1);
    context.fillStyle = partyColor(flag);
    context.fill();
  }
}

function paintFireworks(draw: CanvasDrawer, area: EventArea, phase: number): void {
  const { zoom } = draw;
  draw.disc(area.x, area.y, area.radius, "#7a2a8050");
  scatter(draw, { ...area, radius: 0.8 * area.radius }, [5, phase], (x, y, age, index) => {
    draw.ink(partyColor(index), Math.max(1.5, zoom / 12));
    paintRays(draw, x, y, [0.45 * zoom * age, (0.2 + 0.55 * age) * zoom]);
  });
}

/** A warm glow, with rays that spread from the lighthouse. */
function paintArrival(draw: CanvasDrawer, x: number, y: number, phase: number): void {
  const size = Math.max(20, draw.zoom);
  draw.glow(x, y, 2 * size, "#ffe9a8");
  draw.ink(POWER_COLOR, size / 8);
  draw.context.globalAlpha = Math.sin(Math.PI * phase);
  paintRays(draw, x, y, [(0.9 + 0.6 * phase) * size, (1.25 + 0.6 * phase) * size]);
  draw.context.globalAlpha = 1;
}

function paintRays(draw: CanvasDrawer, x: number, y: number, [from, to]: [number, number]): void {
  const RAYS = 10;
  for (let ray = 0; ray < RAYS; ray++) {
    const [across, down] = [Math.cos((TURN * ray) / RAYS), Math.sin((TURN * ray) / RAYS)];
    draw.line(x + from * across, y + from * down, x + to * across, y + to * down);
  }
}
