import type { HostFunctions, SandboxHelpers } from "./types";

/**
 * Gives the script its `Math.random`, `Date` and `console`, and returns the helpers for the rest of
 * the API.
 */
export function installGlobals(host: HostFunctions): SandboxHelpers {
  const { stringify } = JSON;

  let numbers = new Float64Array(0);
  let used = 0;
  const random = (): number => {
    if (used === numbers.length) [numbers, used] = [new Float64Array(host.randomNumbers()), 0];
    return numbers[used++] ?? 0;
  };

  const show = (value: unknown): string => {
    if (typeof value === "bigint") return `${value}n`;
    const isData =
      typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
    try {
      return isData
        ? stringify(value instanceof Map || value instanceof Set ? [...value] : value)
        : String(value);
    } catch {
      return "[an object that cannot be printed]";
    }
  };
  const log = (...values: unknown[]): void =>
    host.log(values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));

  const watcher = (owner: string): object => {
    const told = new Set(["toJSON", "then"]);
    const get = (target: object, name: string | symbol, receiver: object): unknown => {
      if (typeof name === "string" && !(name in target) && !told.has(name)) {
        told.add(name);
        host.reportMissing(owner, name, Object.keys(receiver).join(" "));
      }
      return Reflect.get(target, name, receiver);
    };
    return new Proxy({}, { get });
  };

  // A round must replay alike, so the clock is not real: each reading is 1 ms after the last one.
  let time = Date.UTC(2000, 0, 1);
  Date.now = (): number => time++;
  const clock = new Proxy(Date, {
    construct: (real, given, subclass) =>
      Reflect.construct(real, given.length > 0 ? given : [real.now()], subclass),
    apply: (real) => new real(real.now()).toString(),
  });
  Date.prototype.constructor = clock;
  Object.assign(globalThis, { Date: clock });

  Math.random = random;
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
  return { random, show, watcher };
}
