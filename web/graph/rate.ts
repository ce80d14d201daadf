// The map's painter uses this in a worker, so it must not import the catalogue.

/** Formats a rate. It rounds down, so that slightly too little never looks like enough. */
export function rate(value: number): string {
  return String(Math.floor(100 * value + 0.001) / 100);
}
