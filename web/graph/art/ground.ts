/** The colours of the ground in full light. The map darkens them for dusk. */
export const GROUND_COLORS = {
  soil: "#6db766",
  barren: "#e6cb92",
  water: "#2f78c0",
  rock: "#807e9c",
};
