import type { JSX } from "preact";
import "./sprites.css";
import type { Stratum } from "./strata";

/**
 * The SVG paths of each kind of ground's texture, light and dark, on a tile that is 40 units wide.
 */
const textures: Record<Stratum, [light: string, dark: string]> = {
  turf: [
    "M7 14l-1-6 3 4 1-6 2 6 3-3-2 5zM25 31l-1-5 2 3 2-5 1 5 3-2-2 4z",
    "M26 14l-1-4 2 2 1-4 2 4 2-1-1 3zM8 30l-1-4 2 2 2-3 1 5z",
  ],
  soil: [
    "M7 10a3 2 0 1 0 6 0 3 2 0 0 0-6 0M27 27a2.5 2 0 1 0 5 0 2.5 2 0 0 0-5 0M20 17a1 1 0 1 0 2 0 1 1 0 0 0-2 0",
    "M26 10a2 1.5 0 1 0 4 0 2 1.5 0 0 0-4 0M6 26q5-5 9-1t7 0q-3 6-8 2t-8-1",
  ],
  clay: [
    "M4 11q8-4 15-1t17-2q-8 7-17 4T4 11M16 29q8-3 19 0-10 2-19 0",
    "M4 21q9-3 16-1t16-1q-8 5-16 3T4 21",
  ],
  rock: ["M5 6h13l-4 7-9 3zM27 20l8-4v10l-6 2z", "M23 5l-4 12-14 5 15-3 6 13-4-14z"],
  crystal: [
    "M11 6l4 6-4 8-4-8zM29 21l3 4-3 6-3-6zM27 7l1 2-1 3-1-3z",
    "M11 20l4-8 6 10-9 10zM29 31l3-6 3 7z",
  ],
};

const cracks = [
  "M21 2l-3 9 5 6-4 7",
  "M21 2l-3 9 5 6-4 7 2 10M23 17l9-2 6 4",
  "M21 2l-3 9 5 6-4 7 2 10M23 17l9-2 6 4M19 24l-8-3-9 4M18 11l-9-4",
];

/** The position and the size of each stone in a heap of pebble. */
const heaps: [x: number, y: number, size: number][][] = [
  [[20, 15, 0.75]],
  [
    [14, 17, 0.65],
    [26, 16, 0.7],
  ],
  [
    [20, 10, 0.7],
    [12, 18, 0.7],
    [28, 18, 0.75],
  ],
];

export function Texture({ stratum, turn }: { stratum: Stratum; turn: number }): JSX.Element {
  const [light, dark] = textures[stratum];
  const mirror = turn % 2 === 0 ? "" : "matrix(-1 0 0 1 40 0)";
  return (
    <g transform={`${mirror} translate(${(turn % 3) - 1} ${(turn % 5) / 2 - 1})`}>
      <path d={dark} fill="var(--deep)" />
      <path d={light} fill="var(--fleck)" />
    </g>
  );
}

export function Crack({ damage }: { damage: number }): JSX.Element {
  return (
    <path
      d={cracks[Math.min(damage, cracks.length) - 1]}
      fill="none"
      stroke="var(--pit)"
      stroke-width="1.8"
      stroke-linejoin="round"
    />
  );
}

/**
 * Draws one dot for each dig that a hard tile still needs. The dots lie along its lower edge, away
 * from any clue.
 */
export function Studs({ count }: { count: number }): JSX.Element {
  const places = Array.from({ length: count }, (_, i) => 20 + 6 * (i - (count - 1) / 2));
  return (
    <g class="studs" fill="#fff4dcd0">
      {places.map((x) => (
        <rect key={x} x={x - 2} y={36} width={4} height={3} rx={1.5} />
      ))}
    </g>
  );
}

/** Draws the player's flag in a corner of the tile, where it does not cover a clue. */
export function Pennant(): JSX.Element {
  return (
    <g class="pennant" stroke-linejoin="round" stroke-linecap="round">
      <path d="M6 4v17" stroke="var(--pit)" stroke-width="3.6" />
      <path d="M6.5 3l14 4.5-14 5z" fill="#ff4757" stroke="var(--pit)" stroke-width="1.2" />
      <path d="M6 4v17" stroke="var(--cream)" stroke-width="1.5" />
    </g>
  );
}

/** Draws one pebble that is 20 units wide, centred on the origin. */
function Stone({ transform }: { transform?: string }): JSX.Element {
  return (
    <g transform={transform}>
      <path
        d="M-10 2C-10-4-4-9 2-8s9 5 8 10-7 6-11 6-9-2-9-6"
        fill="#ffc53d"
        stroke="#6b3d00"
        stroke-width="1.5"
      />
      <path d="M-8 4c5 2 12 2 17-3 0 4-6 6-10 6-3 0-6-1-7-3" fill="#e8920c" />
      <path d="M-6-1c0-3 4-5 7-4.5C-2-4-4-3-6-1" fill="#fff6cf" />
    </g>
  );
}

/** Draws a heap of pebbles. A larger share of the stack's pebble gets more stones. */
export function Heap({ share }: { share: number }): JSX.Element {
  const stones = heaps[[0.025, 0.15].filter((least) => share >= least).length] ?? [];
  return (
    <g>
      {stones.map(([x, y, size]) => (
        <Stone key={x} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </g>
  );
}

export function PebbleIcon(): JSX.Element {
  return (
    <svg class="pebble-icon" viewBox="-12 -11 24 22" aria-hidden="true">
      <Stone />
    </svg>
  );
}
