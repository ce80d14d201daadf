/** A symbol for each colour, as an SVG path in a 24×24 box. */
export const symbols: string[] = [
  "M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z", // disc
  "M12 3.5 21 19.5H3z", // triangle
  "M9.5 3h5v6.5H21v5h-6.5V21h-5v-6.5H3v-5h6.5z", // plus
  "M3 9h18v6H3z", // bar
  "m12 2 2.8 6.7 7.2.6-5.5 4.7 1.7 7L12 17.2 5.8 21l1.7-7L2 9.3l7.2-.6z", // star
  "M4 4h16v16H4zm3.5 3.5v9h9v-9z", // frame
  "M12 21 4.2 12.8A4.9 4.9 0 0 1 12 7a4.9 4.9 0 0 1 7.8 5.8z", // heart
  "M5 3.5h5v17H5zm9 0h5v17h-5z", // pillars
  "M4 3.5h16L13.5 12l6.5 8.5H4l6.5-8.5z", // hourglass
  "M15.5 3.5a9 9 0 1 0 5 12.5 7.5 7.5 0 0 1-5-12.5z", // moon
];

/** The flag on the squares that an explanation is about. */
export const flag = "M6 2h2.5v1L21 8.5 8.5 14v8H6z";

/** The paint drop that marks the start cell, in the same box. */
export const drop = "M12 2.5c3.5 4.5 7 8 7 12a7 7 0 0 1-14 0c0-4 3.5-7.5 7-12z";
