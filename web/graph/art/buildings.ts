// The pictures of the buildings, which both the map's canvas and the page's SVG draw.
import type { StructKind } from "@core/classic";

/** A picture is this wide and tall in its own units, and its centre is at 0,0. */
export const ART_SIZE = 32;

export const OUTLINE_COLOR = "#14122e";
export const OUTLINE_WIDTH = 2.6;
export const POWER_COLOR = "#ffd426";

/** One shape of a picture. */
export interface ArtPart {
  /** An SVG path. */
  path: string;
  color: string;
  /** Its colour while the building has no power, if that differs. */
  darkColor?: string;
  /** If set, the path is a line of this width. Otherwise it is filled. */
  width?: number;
  /** If set, it turns about this point while the building works. */
  axle?: [x: number, y: number];
}

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const CREAM = "#fff4dc";
const RED = "#ee4456";
const STEEL = "#dfe6f5";
const SLATE = "#4a5163";
const lamp = (path: string): ArtPart => ({ path, color: POWER_COLOR, darkColor: "#77739a" });

/** The ends of the Hub's six spokes. */
const HUB_ENDS = [
  [13, 0],
  [6.5, 11.3],
  [-6.5, 11.3],
  [-13, 0],
  [-6.5, -11.3],
  [6.5, -11.3],
] as const;

/** A lightning bolt that is 10 units tall, around 0,0. */
export const BOLT = "M1.4-5L-3.2.9h2.7L-1.4 5 3.2-.9H.5z";

export const LAMP_Y = -9;

/** The parts of each building, from back to front. No two have the same outline. */
export const BUILDING_ART: Record<StructKind, ArtPart[]> = {
  command: [
    { path: "M6-14h5v10H6z", color: "#b9c4e0" },
    { path: "M-13-2h26v15h-26z", color: "#2468e5" },
    { path: "M-15.5-2L-3-12 15.5-2z", color: "#173f9c" },
    { path: "M2-1L-4.5 6.6h3.7L-2 12.5 4.5 4.4H.8z", color: POWER_COLOR },
    { path: "M-11 3h3.5v5H-11zM7.5 3H11v5H7.5z", color: "#ffeaa0" },
  ],
  farm: [
    { path: "M-7.5 14L-4.5-4h9L7.5 14z", color: CREAM },
    { path: "M-6-3a6 6 0 0 1 12 0z", color: RED },
    lamp("M-2 14V10a2 2 0 0 1 4 0v4z"),
    {
      path: "M0-4l8-11.5 4 3.5zM0-4l11.5 8-3.5 4zM0-4l-8 11.5-4-3.5zM0-4l-11.5-8 3.5-4z",
      color: "#ffffff",
      axle: [0, -4],
    },
    { path: circle(0, -4, 2), color: "#8a4b2a" },
  ],
  relay: [
    { path: "M-7 14L0-12 7 14M-10-6h20M-4.5 5h9M-4.5 5L6 11", color: STEEL, width: 2.2 },
    lamp(circle(-10, -6, 2.4) + circle(10, -6, 2.4) + circle(0, -12, 2.4)),
  ],
  hub: [
    { path: HUB_ENDS.map(([x, y]) => `M0 0L${x} ${y}`).join(""), color: STEEL, width: 2.4 },
    lamp(HUB_ENDS.map(([x, y]) => circle(x, y, 2.8)).join("")),
    { path: "M-7.5 0l3.75-6.5h7.5L7.5 0l-3.75 6.5h-7.5z", color: "#b268ff" },
    lamp(circle(0, 0, 2.4)),
  ],
  tower: [
    { path: "M-7 15L-5-6H5L7 15z", color: "#b4bdd3" },
    { path: "M-9-15h4v3.5h3V-15h4v3.5h3V-15h4v8L5-4H-5L-9-7z", color: STEEL },
    { path: "M1.5-4H5L7 15H2.5z", color: "#8f99b5" },
    lamp("M-2 3V0a2 2 0 0 1 4 0v3zM-2.5 15v-4a2.5 2.5 0 0 1 5 0v4z"),
  ],
  // Three thin lines merge into one heavy arrow.
  trunk: [
    { path: "M-12 13V9l8-6M0 13V3M12 13V9L4 3", color: STEEL, width: 2.2 },
    lamp(circle(-12, 13, 2.4) + circle(0, 13, 2.4) + circle(12, 13, 2.4)),
    { path: "M-6 5.5V-5h-6.5L0-16 12.5-5H6V5.5z", color: "#ff8a3c" },
    lamp("M1.7-10L-3.8-2.4h3.2L-1.7 3.5 3.8-4.2H.6z"),
  ],
  lens: [
    { path: "M-8 14L-2.5 5h5L8 14z", color: "#d9a441" },
    { path: circle(0, -3.5, 11), color: "#f2c464" },
    { path: circle(0, -3.5, 8.2), color: "#7beef5", darkColor: "#5d93ad" },
    { path: "M-5.8-3.5A5.8 5.8 0 0 1 0-9.3v2.3A3.5 3.5 0 0 0-3.5-3.5z", color: "#ffffff" },
  ],
  pump: [
    { path: "M-4-9L-14-3M-2-4H8v3", color: "#3fd08a", width: 3 },
    { path: "M-7.5-8a3.5 4 0 0 1 7 0V11h-7z", color: "#3fd08a" },
    { path: "M-12 10H3v4h-15z", color: STEEL },
    { path: "M8.5 1.5c3 4 5 5.5 5 8a5 5 0 0 1-10 0c0-2.5 2-4 5-8z", color: "#58c4ff" },
  ],
  beacon: [
    { path: "M-7.5 14L-4.5-4h9L7.5 14z", color: "#ffffff", darkColor: "#d9d6ee" },
    { path: "M-5-1H5l.8 4.5H-5.8zM-6.5 8h13l1 6h-15z", color: RED, darkColor: SLATE },
    lamp("M-4-12h8v7h-8z"),
    { path: "M-6.5-12L0-16.5 6.5-12z", color: RED, darkColor: SLATE },
    { path: "M-7-5.5H7v2H-7zM-9.5 14h19v2h-19z", color: "#2c2a52" },
  ],
};

/** The two beams of a lit lighthouse. */
export const BEAMS = "M0-9L-26-16v14zM0-9L26-16v14z";
