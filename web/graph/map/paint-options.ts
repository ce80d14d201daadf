/** The canvas size, the theme and the animation time with which to paint a frame. */
export interface PaintOptions {
  width: number;
  height: number;
  ratio: number;
  /** How much larger than usual the browser's text size is. */
  textScale: number;
  isDark: boolean;
  /** How many cycles the repeating animations have made. It stands still while they rest. */
  cycles: number;
  /** The time in milliseconds, for changes that fade in. Without it they happen at once. */
  time: number | undefined;
  /** The word on a line that cannot carry any more. The worker has no catalogue. */
  fullLabel: string;
}
