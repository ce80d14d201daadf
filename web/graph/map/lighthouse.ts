import { colors } from "./colors";

/** The picture is this tall, in its own units. Its centre is at 0,0. */
export const LIGHTHOUSE_HEIGHT = 34;
export const LAMP_Y = -9;

export const BEAMS = "M0-9L-26-16v14zM0-9L26-16v14z";

/** The parts of a lighthouse from back to front, as SVG paths, each with its two colours. */
export const LIGHTHOUSE_PARTS = [
  { path: "M-8 14L-5-4H5L8 14z", dark: "#b4bacb", lit: "#ffffff" },
  { path: "M-5.5-1h11l.8 5H-6.3zM-7 8H7l1 6H-8z", dark: colors.unlit, lit: "#e8384f" },
  { path: "M-4.5-12h9v7h-9z", dark: "#777e92", lit: colors.lit },
  { path: "M-7-12L0-17l7 5z", dark: colors.unlit, lit: "#e8384f" },
  { path: "M-7.5-5.5h15v2h-15zM-10 14h20v3h-20z", dark: "#273043", lit: "#273043" },
];
