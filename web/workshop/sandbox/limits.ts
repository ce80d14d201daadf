/** For one stack. */
export const TIME_LIMIT_MS = 1000;
export const MEMORY_LIMIT_MB = 64;
