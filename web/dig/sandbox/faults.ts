import type { Fault } from "@core/lab";
import { MEMORY_LIMIT_MB, MILLION_STEPS, TIME_LIMIT_MS } from "./limits";

const LONGEST_MESSAGE = 300;

const ENDLESS = "and was stopped. Does a loop never end?";

export const outOfTime: Fault = {
  message: `The script ran for over ${TIME_LIMIT_MS / 1000} seconds, ${ENDLESS}`,
  line: 0,
};

/** Says what is wrong with a script. */
export class Faulty extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** Carries whatever a script threw. */
export class Thrown extends Error {
  constructor(readonly value: unknown) {
    super();
  }
}

interface Strain {
  isSpent: boolean;
  isLate: boolean;
  isFull: boolean;
}

/** Puts into plain words why a run failed. */
export function faultOf(error: unknown, strain: Strain): Faulty {
  const thrown = error instanceof Thrown ? error.value : error;
  const line = Number(/script\.js:(\d+)/.exec(String(Object(thrown).stack))?.[1] ?? 0);
  if (!strain.isLate && !strain.isSpent) {
    return new Faulty({ message: describe(thrown, strain).slice(0, LONGEST_MESSAGE), line });
  }
  const message = strain.isSpent
    ? `The script took over ${MILLION_STEPS} million steps, ${ENDLESS}`
    : outOfTime.message;
  // QuickJS knows the last call that the function made, and not the loop that it is in.
  return new Faulty({ message: `${message}${line > 0 ? " Look around this line." : ""}`, line });
}

function describe(thrown: unknown, { isFull }: Strain): string {
  const { name, message } = Object(thrown);
  // With no memory left for an error, QuickJS throws null, or aborts.
  const isSpeechless = !thrown || thrown instanceof WebAssembly.RuntimeError;
  if (message === "out of memory" || (isFull && isSpeechless)) {
    return `The script needed over ${MEMORY_LIMIT_MB} MB of memory, and was stopped.`;
  }
  if (/^stack overflow$|call stack size|too much recursion/.test(String(message))) {
    return "The script nests too deeply. Does a function never stop calling itself?";
  }
  if (typeof message !== "string") return `The script threw ${JSON.stringify(thrown)}.`;
  return name ? `${name}: ${message}` : message;
}
