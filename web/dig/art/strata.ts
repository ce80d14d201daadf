import "./strata.css";

const STRATA = ["turf", "soil", "clay", "rock", "crystal"] as const;
export type Stratum = (typeof STRATA)[number];

/**
 * Returns the kind of ground, such as soil or rock, of a layer. A shallow stack uses only the first
 * few kinds, and a deep one repeats the middle ones.
 */
export function stratumOf(layer: number, depth: number): Stratum {
  const between = STRATA.length - 2;
  return STRATA[Math.ceil((layer * between) / Math.max(between, depth - 2))] ?? "crystal";
}
