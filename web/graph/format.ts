import type { Point } from "@core/classic";
import { LOCALE } from "../shell/messages";
import { rate } from "./rate";

const exact = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumSignificantDigits: 4 });

/** Formats an amount of currency, as in "26.05", "12,345" or "1.234M". */
export function amount(value: number): string {
  if (value < 1000) return exact.format(value);
  return (value < 1_000_000 ? whole : compact).format(value);
}

/**
 * Formats a struct's output. A small one is rounded like a rate, so that the two can be compared.
 */
export function output(value: number): string {
  return amount(value < 10 ? Number(rate(value)) : value);
}

export function tileName({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Formats a duration in its two largest units, as in "3 hours 5 minutes". */
export function duration(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / 86_400), "day"],
    [Math.floor(seconds / 3600) % 24, "hour"],
    [Math.floor(seconds / 60) % 60, "minute"],
  ];
  const shown = parts
    .filter(([count]) => count > 0)
    .slice(0, 2)
    .map(([count, unit]) =>
      count.toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" }),
    );
  return new Intl.ListFormat(LOCALE, { type: "unit", style: "narrow" }).format(shown);
}
