import { LOCALE } from "../shell/messages";

const full = new Intl.NumberFormat(LOCALE);
const compact = new Intl.NumberFormat(LOCALE, { notation: "compact" });

/** Formats an amount in full, such as "1,048,576". */
export function exact(pebble: number): string {
  return full.format(pebble);
}

/** Formats an amount in at most four characters, such as "1M", so that it fits on a tile. */
export function brief(pebble: number): string {
  return compact.format(pebble);
}

/** Formats an amount in full, or briefly if it would be too long for a label. */
export function rounded(pebble: number): string {
  return pebble < 100_000 ? exact(pebble) : brief(pebble);
}
