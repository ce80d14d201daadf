/** What the player points with. Messages say "Tap" or "Click" to match. */
export const device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
