export type ColorName =
  | "blue"
  | "brown"
  | "cream"
  | "darkGreen"
  | "green"
  | "grey"
  | "lightBlue"
  | "lightGreen"
  | "lightPurple"
  | "orange"
  | "pink"
  | "purple"
  | "red"
  | "turquoise"
  | "white"
  | "yellow";

export interface ColorScheme {
  id: "pop" | "sorbet" | "reef" | "neon" | "orchard" | "clear";
  /** Ten CSS colours, by name. The first six are the easiest to tell apart. */
  colors: Partial<Record<ColorName, string>>;
}

export const pop: ColorScheme = {
  id: "pop",
  colors: {
    red: "#ff3b5c",
    yellow: "#ffd21f",
    blue: "#1fa2ff",
    green: "#2fd566",
    purple: "#9b4dff",
    orange: "#ff8a1f",
    pink: "#ffa3e0",
    lightBlue: "#8af5f0",
    brown: "#96603a",
    grey: "#a9aec2",
  },
};

// These colours were chosen to maximize the distance between the closest pair, as seen with
// simulated protanopia, deuteranopia and tritanopia. A test checks that distance.
export const colorBlindSafe: ColorScheme = {
  id: "clear",
  colors: {
    red: "#ca0000",
    yellow: "#ffd000",
    blue: "#443efc",
    lightBlue: "#97e2ff",
    white: "#ffffe9",
    darkGreen: "#40846d",
    lightPurple: "#8c83ff",
    purple: "#764b7e",
    green: "#00b74d",
    grey: "#b8b1ae",
  },
};

export const schemes: ColorScheme[] = [
  pop,
  {
    id: "sorbet",
    colors: {
      pink: "#ff8fb1",
      yellow: "#fff09e",
      lightBlue: "#8ecbff",
      green: "#8fe8b0",
      lightPurple: "#b58cf5",
      orange: "#ffb070",
      red: "#d9486e",
      white: "#f4eefc",
      turquoise: "#2fb3b0",
      brown: "#a9795c",
    },
  },
  {
    id: "reef",
    colors: {
      orange: "#ff6f59",
      yellow: "#ffe28a",
      blue: "#1367d6",
      turquoise: "#19d3c5",
      green: "#0c8554",
      white: "#e6f7ff",
      purple: "#c77dff",
      lightGreen: "#a4e634",
      red: "#c2245c",
      brown: "#c08a45",
    },
  },
  {
    id: "neon",
    colors: {
      pink: "#ff2bd6",
      yellow: "#e8ff1f",
      lightBlue: "#00e5ff",
      green: "#18e84f",
      blue: "#5c4dff",
      orange: "#ff6a13",
      white: "#f5f0ff",
      red: "#e00b47",
      turquoise: "#00918c",
      lightPurple: "#b99cff",
    },
  },
  {
    id: "orchard",
    colors: {
      red: "#c8352e",
      yellow: "#f2b632",
      blue: "#3f7fbf",
      green: "#6fae3c",
      purple: "#7d3f8c",
      cream: "#f7e3c0",
      orange: "#f0803c",
      darkGreen: "#1f6f5c",
      pink: "#f29bb8",
      lightBlue: "#8fd8d2",
    },
  },
  colorBlindSafe,
];
