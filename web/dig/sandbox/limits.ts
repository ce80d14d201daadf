/**
 * A script may take this many million steps for one deal or one move. A step is a function call or
 * a loop iteration.
 */
export const MILLION_STEPS = 50;
/** This time limit also catches slow built-in functions, each of which counts as only one step. */
export const TIME_LIMIT_MS = 5000;
export const MEMORY_LIMIT_MB = 64;
