import type { Appearance } from "@core/spill";

/** How one of a board's colours is displayed: its name and its CSS colour. */
export interface Paint {
  name: string;
  css: string;
}

interface ColorScheme {
  id: string;
  name: string;
  about: string;
  /** Ten paints. The first six are the easiest to tell apart. */
  paints: Paint[];
}

/** The dark colour of the board's frame and lines, in both the light and the dark theme. */
export const INK = "#1d1440";

function scheme(
  id: string,
  name: string,
  about: string,
  paints: Record<string, string>,
): ColorScheme {
  return {
    id,
    name,
    about,
    paints: Object.entries(paints).map(([color, css]) => ({ name: color, css })),
  };
}

const pop = scheme("pop", "Pop", "Loud and bright", {
  red: "#ff3b5c",
  yellow: "#ffd21f",
  blue: "#1fa2ff",
  green: "#2fd566",
  purple: "#9b4dff",
  orange: "#ff8a1f",
  pink: "#ffa3e0",
  aqua: "#8af5f0",
  brown: "#96603a",
  grey: "#a9aec2",
});

// These colours were chosen to maximize the distance between the closest pair, as seen with
// simulated protanopia, deuteranopia and tritanopia. A test checks that distance.
export const colorBlindSafe = scheme("clear", "Clear", "Colour-blind safe", {
  red: "#ca0000",
  yellow: "#ffd000",
  blue: "#443efc",
  sky: "#97e2ff",
  white: "#ffffe9",
  pine: "#40846d",
  lavender: "#8c83ff",
  plum: "#764b7e",
  green: "#00b74d",
  grey: "#b8b1ae",
});

export const schemes: ColorScheme[] = [
  pop,
  scheme("sorbet", "Sorbet", "Soft pastels", {
    pink: "#ff8fb1",
    lemon: "#fff09e",
    sky: "#8ecbff",
    mint: "#8fe8b0",
    lilac: "#b58cf5",
    peach: "#ffb070",
    cherry: "#d9486e",
    white: "#f4eefc",
    teal: "#2fb3b0",
    cocoa: "#a9795c",
  }),
  scheme("reef", "Reef", "Cool and tropical", {
    coral: "#ff6f59",
    sand: "#ffe28a",
    blue: "#1367d6",
    turquoise: "#19d3c5",
    green: "#0c8554",
    white: "#e6f7ff",
    violet: "#c77dff",
    lime: "#a4e634",
    crimson: "#c2245c",
    tan: "#c08a45",
  }),
  scheme("neon", "Neon", "Lights at night", {
    magenta: "#ff2bd6",
    yellow: "#e8ff1f",
    cyan: "#00e5ff",
    green: "#18e84f",
    indigo: "#5c4dff",
    orange: "#ff6a13",
    white: "#f5f0ff",
    red: "#e00b47",
    teal: "#00918c",
    lilac: "#b99cff",
  }),
  scheme("orchard", "Orchard", "Warm and ripe", {
    red: "#c8352e",
    gold: "#f2b632",
    blue: "#3f7fbf",
    green: "#6fae3c",
    plum: "#7d3f8c",
    cream: "#f7e3c0",
    orange: "#f0803c",
    pine: "#1f6f5c",
    pink: "#f29bb8",
    mist: "#8fd8d2",
  }),
  colorBlindSafe,
];

export function schemeOf(look: Appearance): ColorScheme {
  return schemes.find(({ id }) => id === look.scheme) ?? pop;
}

/**
 * Returns a board's paints after `moves` moves. With "Rotate colours" on, each move switches to the
 * next scheme. The colour-blind scheme rotates its own paints instead, so that it stays readable.
 */
export function paintsFor(look: Appearance, colors: number, moves: number): Paint[] {
  const chosen = schemeOf(look);
  const turns = look.rotate ? moves : 0;
  if (chosen !== colorBlindSafe) {
    const cycle = rotated(
      schemes.filter((other) => other !== colorBlindSafe),
      schemes.indexOf(chosen) + turns,
    );
    return (cycle[0] ?? chosen).paints.slice(0, colors);
  }
  return rotated(chosen.paints.slice(0, colors), turns);
}

function rotated<T>(items: T[], turns: number): T[] {
  const first = turns % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

function luminanceOf(css: string): number {
  const channel = (at: number): number => (Number.parseInt(css.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/**
 * Returns the colour for a symbol on this background: `INK` or white, whichever has more contrast.
 */
export function symbolColorOn(css: string): string {
  return luminanceOf(css) > 0.2 ? INK : "#ffffff";
}

/**
 * Returns black or white for text on this background. `INK` would not always have enough contrast.
 */
export function textColorOn(css: string): string {
  return luminanceOf(css) > 0.18 ? "#000000" : "#ffffff";
}
