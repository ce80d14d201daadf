export type Rgb = [red: number, green: number, blue: number];

/** The colours that have a meaning. They are the same in both themes. */
export const meaning = {
  active: "#2468e5",
  building: "#17a34a",
  query: "#e5202e",
  mark: "#e5202e",
  inRange: "#ff9a1f",
  guideStart: "#8b3fe0",
  blame: "#ff3df0",
  starved: "#ffb020",
  lit: "#ffd426",
  rays: "#e09a00",
  dim: "#b99a2e",
  unlit: "#4a5163",
  /** By `Relation`: none, ancestor, child, cycle. */
  relations: ["#8c8f94", "#2468e5", "#f0b800", "#0e9f45"],
};

export interface Theme {
  paper: Rgb;
  soil: Rgb;
  /** Where many structs stand, in a summary. */
  crowd: Rgb;
  /** By `Surface`: soil that is not tended, barren, water, rock and outside. */
  surfaces: Rgb[];
  /** Terrain's soil, when it is tended. */
  lush: Rgb;
  /** The side of a rock. */
  cliff: Rgb;
  grid: string;
  ink: string;
  blank: string;
}

export const light: Theme = {
  paper: [247, 245, 237],
  soil: [186, 222, 164],
  crowd: [36, 104, 229],
  surfaces: [
    [207, 232, 184],
    [240, 232, 210],
    [169, 211, 238],
    [124, 128, 140],
    [247, 245, 237],
  ],
  lush: [136, 200, 104],
  cliff: [92, 96, 110],
  grid: "#3a453014",
  ink: "#273043",
  blank: "#ffffff",
};

export const dark: Theme = {
  paper: [22, 26, 34],
  soil: [38, 76, 48],
  crowd: [74, 140, 255],
  surfaces: [
    [40, 72, 48],
    [62, 58, 50],
    [26, 56, 92],
    [112, 116, 130],
    [22, 26, 34],
  ],
  lush: [52, 122, 62],
  cliff: [74, 78, 92],
  grid: "#ffffff10",
  ink: "#e6ebf5",
  blank: "#161a22",
};
