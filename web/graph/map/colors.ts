export type Rgb = [red: number, green: number, blue: number];

/** The colours that have a meaning. They are the same in both themes. */
export const meaning = {
  active: "#2468e5",
  building: "#17a34a",
  query: "#e5202e",
  mark: "#e5202e",
  inRange: "#ff9a1f",
  /** By `Relation`: none, ancestor, child, cycle. */
  relations: ["#8c8f94", "#2468e5", "#f0b800", "#0e9f45"],
};

export interface Theme {
  paper: Rgb;
  soil: Rgb;
  /** Where many structs stand, in a summary. */
  crowd: Rgb;
  grid: string;
  ink: string;
  blank: string;
}

export const light: Theme = {
  paper: [247, 245, 237],
  soil: [186, 222, 164],
  crowd: [36, 104, 229],
  grid: "#3a453014",
  ink: "#273043",
  blank: "#ffffff",
};

export const dark: Theme = {
  paper: [22, 26, 34],
  soil: [38, 76, 48],
  crowd: [74, 140, 255],
  grid: "#ffffff10",
  ink: "#e6ebf5",
  blank: "#161a22",
};
