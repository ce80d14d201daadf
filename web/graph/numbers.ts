import type { Point } from "@core/graph";
import { countOf } from "../shell/words";

const exact = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** "26.05", "12,345", "1.234M". */
export function amount(value: number): string {
  if (value < 1000) return exact.format(value);
  return (value < 1_000_000 ? whole : compact).format(value);
}

/** A rate, rounded down so that nearly enough never reads as enough. */
export function rate(value: number): string {
  return String(Math.floor(100 * value + 0.001) / 100);
}

/** What a struct makes. A small figure may have to match a rate, and so is rounded like one. */
export function output(value: number): string {
  return amount(value < 10 ? Number(rate(value)) : value);
}

export function place({ x, y }: Point): string {
  return `${x},${y}`;
}

/** "12:05". */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The two largest units: "3 hours 5 minutes". */
export function duration(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / 86_400), "day"],
    [Math.floor(seconds / 3600) % 24, "hour"],
    [Math.floor(seconds / 60) % 60, "minute"],
  ];
  return parts
    .filter(([count]) => count > 0)
    .slice(0, 2)
    .map(([count, unit]) => countOf(count, unit))
    .join(" ");
}
