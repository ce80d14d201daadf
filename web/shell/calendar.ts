import { signal } from "@preact/signals";
import { LOCALE } from "./messages";

const DAY_MS = 86_400_000;
const POLL_MS = 60_000;

/** Returns the player's local date, as the number of days since 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** The value of `today()` as a signal, which changes at midnight. */
export const calendarDay = signal(today());

function msToMidnight(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/**
 * Keeps `calendarDay` up to date. It polls, because timers stop while a device sleeps and because
 * the user can change the clock.
 */
export function followCalendar(): void {
  const look = (): void => {
    calendarDay.value = today();
  };
  const poll = (): void => {
    look();
    setTimeout(poll, Math.min(POLL_MS, msToMidnight()));
  };
  document.addEventListener("visibilitychange", look);
  poll();
}

/** Calls `listener` when the date changes. Returns a function that unsubscribes. */
export function onNewDay(listener: () => void): () => void {
  let known = calendarDay.peek();
  return calendarDay.subscribe((day) => {
    if (day === known) return;
    known = day;
    listener();
  });
}

/** Returns midnight UTC of a day. It must also be formatted in UTC. */
export function startOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** Formats a day as an ISO date, such as "2026-12-25". */
export function isoDateOf(day: number): string {
  return startOf(day).toISOString().slice(0, 10);
}

/** Parses an ISO date. Returns undefined if it is not valid. */
export function dayOf(isoDate: string): number | undefined {
  const day = Date.parse(isoDate) / DAY_MS;
  return Number.isInteger(day) && isoDateOf(day) === isoDate ? day : undefined;
}

/** Formats a day for display, by default as in "25 Dec 2026". */
export function dateOf(
  day: number,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return startOf(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
}

/** Formats a day without its year, as in "25 Dec". */
export function shortDate(day: number): string {
  return dateOf(day, { day: "numeric", month: "short" });
}
