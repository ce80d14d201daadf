import type { ScriptError } from "@core/lab";
import { MEMORY_LIMIT_MB, MILLION_STEPS, TIME_LIMIT_MS } from "./limits";

const LONGEST_MESSAGE = 300;

const ENDLESS = "and was stopped. Does a loop never end?";

export const outOfTime = {
  message: `The script ran for over ${TIME_LIMIT_MS / 1000} seconds, ${ENDLESS}`,
  line: 0,
} satisfies ScriptError;

/** An exception that carries a `ScriptError`, which is ready to be shown to the script's author. */
export class ScriptFailure extends Error {
  constructor(readonly error: ScriptError) {
    super();
  }
}

/** An exception that wraps the value that a script threw. */
export class ThrownValue extends Error {
  constructor(readonly value: unknown) {
    super();
  }
}

interface LimitsReached {
  isOutOfSteps: boolean;
  isOutOfTime: boolean;
  isOutOfMemory: boolean;
}

/** Explains in plain words why a script failed. */
export function describeFailure(error: unknown, limits: LimitsReached): ScriptFailure {
  const thrown = error instanceof ThrownValue ? error.value : error;
  const line = Number(/script\.js:(\d+)/.exec(String(Object(thrown).stack))?.[1] ?? 0);
  if (!limits.isOutOfTime && !limits.isOutOfSteps) {
    return new ScriptFailure({ message: describe(thrown, limits).slice(0, LONGEST_MESSAGE), line });
  }
  const message = limits.isOutOfSteps
    ? `The script took over ${MILLION_STEPS} million steps, ${ENDLESS}`
    : outOfTime.message;
  // QuickJS reports the line of the last function call, which may only be near the endless loop.
  return new ScriptFailure({
    message: `${message}${line > 0 ? " Look around this line." : ""}`,
    line,
  });
}

function describe(thrown: unknown, { isOutOfMemory }: LimitsReached): string {
  const { name, message } = Object(thrown);
  // If QuickJS has no memory left to build an error, it throws null or aborts.
  const hasNoError = !thrown || thrown instanceof WebAssembly.RuntimeError;
  if (message === "out of memory" || (isOutOfMemory && hasNoError)) {
    return `The script needed over ${MEMORY_LIMIT_MB} MB of memory, and was stopped.`;
  }
  if (/^stack overflow$|call stack size|too much recursion/.test(String(message))) {
    return "The script nests too deeply. Does a function never stop calling itself?";
  }
  if (typeof message !== "string") return `The script threw ${JSON.stringify(thrown)}.`;
  return name ? `${name}: ${message}` : message;
}
