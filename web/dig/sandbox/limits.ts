/** For one stack's deal, or one move. A step is a call, or a turn of a loop. */
export const MILLION_STEPS = 50;
/** The backstop, for work inside built-in functions, which counts as one step. */
export const TIME_LIMIT_MS = 5000;
export const MEMORY_LIMIT_MB = 64;
