import type { Basics, Host } from "./types";

/** Also gives the script its `Math.random` and its `console`. */
export function makeBasics(host: Host): Basics {
  const { stringify } = JSON;

  let numbers = new Float64Array(0);
  let used = 0;
  const random = (): number => {
    if (used === numbers.length) [numbers, used] = [new Float64Array(host.draw()), 0];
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
        host.miss(owner, name, Object.keys(receiver).join(" "));
      }
      return Reflect.get(target, name, receiver);
    };
    return new Proxy({}, { get });
  };

  Math.random = random;
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
  return { random, show, watcher };
}
