// Paints the area of a Frontier event, and the welcome of a new lighthouse.
import type { CanvasDrawer } from "../drawer";
import type { Frame, Shape } from "../frame";

type Context = CanvasDrawer["context"];

const TURN = 2 * Math.PI;
const GOLD = "#ffd966";

/** Each kind of event has its own sign, which is one tile wide, so colour is never the only clue. */
const LOOKS = [
  // These are a flood's waves, a drought's cracks and a festival's flags, in the core's order.
  {
    color: "#8fd0ff",
    sign: "M-.36 -.1q.12 -.2 .24 0t.24 0t.24 0M-.36 .16q.12 -.2 .24 0t.24 0t.24 0",
  },
  { color: "#ffb066", sign: "M-.34 -.24l.22 .2l.2 -.1l.26 .3M-.12 -.04l-.06 .34M.08 -.14l.1 -.2" },
  { color: "#ff9be0", sign: "M-.14 .32v-.62l.42 .17l-.42 .17" },
] as const;

function circle(context: Context, radius: number, share = 1): void {
  context.beginPath();
  context.arc(0, 0, radius, -TURN / 4, TURN * (share - 0.25));
}

/** An announced area has a dashed edge and faint signs. A bold arc shows the time that is left. */
function paintEventArea(context: Context, { bx, by: left, value: radius, extra }: Shape): void {
  const { color, sign } = LOOKS[bx] ?? LOOKS[0];
  const hasBegun = extra === 1;
  context.fillStyle = context.strokeStyle = color;
  circle(context, radius);
  context.globalAlpha = hasBegun ? 0.2 : 0.12;
  context.fill();
  context.globalAlpha = 1;
  context.lineWidth = 0.08;
  context.setLineDash(hasBegun ? [] : [0.3, 0.3]);
  context.stroke();
  context.setLineDash([]);
  context.lineWidth = 0.2;
  circle(context, radius, left);
  context.stroke();

  const signs = new Path2D();
  const one = new Path2D(sign);
  const reach = Math.floor(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      if ((x + y) % 2 !== 0 && Math.hypot(x, y) <= radius) signs.addPath(one, { e: x, f: y });
    }
  }
  context.globalAlpha = hasBegun ? 0.9 : 0.55;
  context.lineWidth = 0.08;
  context.stroke(signs);
}

/** A warm glow, with rays that spread from the lighthouse. */
function paintArrival(context: Context, phase: number): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1.8);
  glow.addColorStop(0, `${GOLD}b0`);
  glow.addColorStop(1, `${GOLD}00`);
  context.fillStyle = glow;
  circle(context, 1.8);
  context.fill();

  const RAYS = 10;
  context.strokeStyle = GOLD;
  context.lineWidth = 0.13;
  context.globalAlpha = Math.sin(Math.PI * phase);
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    context.rotate(TURN / RAYS);
    context.moveTo(0.8 + 0.7 * phase, 0);
    context.lineTo(1.15 + 0.7 * phase, 0);
  }
  context.stroke();
}

/** Paints Frontier's own shapes. They lie on the ground, under the lines and the buildings. */
export function paintFrontierEvents(context: Context, frame: Frame, phase: number): void {
  // Each shape is painted around its own centre, in units of one tile.
  const inTiles = (paint: (shape: Shape) => void) => (shape: Shape) => {
    context.save();
    context.translate(shape.ax, shape.ay);
    context.scale(frame.header.zoom, frame.header.zoom);
    context.lineCap = context.lineJoin = "round";
    context.setLineDash([]);
    paint(shape);
    context.restore();
  };
  frame.each(
    "eventArea",
    inTiles((shape) => paintEventArea(context, shape)),
  );
  frame.each(
    "arrival",
    inTiles(() => paintArrival(context, phase)),
  );
}
