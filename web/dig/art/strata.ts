import "./strata.css";

const STRATA = ["turf", "soil", "clay", "rock", "crystal"] as const;
export type Stratum = (typeof STRATA)[number];

/** A shallow stack stops short of the last strata. A deep one repeats all but the first and last. */
export function stratumOf(layer: number, depth: number): Stratum {
  const between = STRATA.length - 2;
  return STRATA[Math.ceil((layer * between) / Math.max(between, depth - 2))] ?? "crystal";
}
