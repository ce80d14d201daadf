import type { Fault } from "../protocol";

/** For one stack. */
export const TIME_LIMIT_MS = 1000;
export const MEMORY_LIMIT_MB = 64;

export const outOfTime: Fault = {
  message: `The script ran for over ${TIME_LIMIT_MS / 1000} second, and was stopped. Is there a loop that never ends?`,
  line: 0,
};

export const outOfMemory: Fault = {
  message: `The script needed over ${MEMORY_LIMIT_MB} MB of memory, and was stopped.`,
  line: 0,
};
