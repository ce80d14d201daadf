import "./strata.css";

const STRATA = ["turf", "soil", "clay", "rock", "crystal"] as const;
export type Stratum = (typeof STRATA)[number];

/** A shallow stack stops short of the last strata, and a deep one has several layers of each. */
export function stratumOf(layer: number, depth: number): Stratum {
  const last = STRATA.length - 1;
  const stretched = 1 + Math.floor(((layer - 1) * last) / Math.max(last, depth - 1));
  return STRATA[layer === 0 ? 0 : stretched] ?? "turf";
}
