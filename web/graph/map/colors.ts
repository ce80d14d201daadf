/** The colours that carry a meaning. They are the same in every theme. */
export const colors = {
  active: "#2468e5",
  building: "#17a34a",
  query: "#e5202e",
  mark: "#e5202e",
  inRange: "#ff9a1f",
  guideStart: "#8b3fe0",
  diagnosis: "#ff3df0",
  starved: "#ffb020",
  danger: "#ff5468",
  /** The colour for each `RelationToQueried`: none, ancestor, child and cycle. */
  relations: ["#8c8f94", "#2468e5", "#f0b800", "#0e9f45"],
};

/** The colours that differ between Classic's two themes and the landscape. */
export interface Theme {
  paper: string;
  soil: string;
  /** The tint for densely built areas when the map is zoomed far out. */
  crowd: string;
  /** The tiles that a dragged connection can reach, and those that a struct would work. */
  reach: string;
  workArea: string;
  grid: string;
  ink: string;
  blank: string;
}

export const light: Theme = {
  paper: "#f7f5ed",
  soil: "#badea4",
  crowd: "#2468e5",
  reach: `${colors.inRange}80`,
  workArea: `${colors.building}4d`,
  grid: "#3a453014",
  ink: "#273043",
  blank: "#ffffff",
};

export const dark: Theme = {
  paper: "#161a22",
  soil: "#264c30",
  crowd: "#4a8cff",
  reach: light.reach,
  workArea: light.workArea,
  grid: "#ffffff10",
  ink: "#e6ebf5",
  blank: "#161a22",
};

/** The campaign and Frontier are always at dusk. */
export const dusk: Theme = {
  paper: "#17112e",
  soil: "#a08a3c",
  crowd: "#ffe9a8",
  reach: "#fff3d240",
  workArea: "#ffd42648",
  grid: dark.grid,
  ink: "#fbf6ff",
  blank: "#14122e",
};
