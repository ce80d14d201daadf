/** The colours that carry a meaning. They are the same in the light and the dark theme. */
export const colors = {
  active: "#2468e5",
  building: "#17a34a",
  query: "#e5202e",
  mark: "#e5202e",
  inRange: "#ff9a1f",
  guideStart: "#8b3fe0",
  diagnosis: "#ff3df0",
  starved: "#ffb020",
  lit: "#ffd426",
  rays: "#e09a00",
  unlit: "#4a5163",
  /** The colour for each `RelationToQueried`: none, ancestor, child and cycle. */
  relations: ["#8c8f94", "#2468e5", "#f0b800", "#0e9f45"],
};

/** The colours that differ between the light and the dark theme. */
export interface Theme {
  paper: string;
  soil: string;
  /** The tint for densely built areas when the map is zoomed far out. */
  crowd: string;
  /** The colour for each `Surface`: unworked soil, barren, water, rock and outside. */
  surfaces: string[];
  /** The colour of fully worked soil in a level or in Frontier. */
  lush: string;
  /** The side of a rock. */
  cliff: string;
  grid: string;
  ink: string;
  blank: string;
}

export const light: Theme = {
  paper: "#f7f5ed",
  soil: "#badea4",
  crowd: "#2468e5",
  surfaces: ["#cfe8b8", "#f0e8d2", "#a9d3ee", "#7c808c", "#f7f5ed"],
  lush: "#88c868",
  cliff: "#5c606e",
  grid: "#3a453014",
  ink: "#273043",
  blank: "#ffffff",
};

export const dark: Theme = {
  paper: "#161a22",
  soil: "#264c30",
  crowd: "#4a8cff",
  surfaces: ["#284830", "#3e3a32", "#1a385c", "#707482", "#161a22"],
  lush: "#347a3e",
  cliff: "#4a4e5c",
  grid: "#ffffff10",
  ink: "#e6ebf5",
  blank: "#161a22",
};
