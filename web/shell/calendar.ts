import { signal } from "@preact/signals";

const DAY_MS = 86_400_000;
const POLL_MS = 60_000;

/** The date on the player's calendar, in days from 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** `today()`, for whatever must follow it. */
export const calendarDay = signal(today());

export function msToMidnight(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** It polls as well, because a timer stops while a device sleeps, and its clock can be set. */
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

/** Calls `listener` when the date changes. Returns the way to stop. */
export function onNewDay(listener: () => void): () => void {
  let known = calendarDay.peek();
  return calendarDay.subscribe((day) => {
    if (day === known) return;
    known = day;
    listener();
  });
}

/** A day's start in UTC, which is where it is to be formatted. */
export function startOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** "2026-12-25". */
export function isoDateOf(day: number): string {
  return startOf(day).toISOString().slice(0, 10);
}

/** The day that `isoDateOf` names so, if there is one. */
export function dayOf(isoDate: string): number | undefined {
  const day = Date.parse(isoDate) / DAY_MS;
  return Number.isInteger(day) && isoDateOf(day) === isoDate ? day : undefined;
}

/** "25 Dec 2026", unless other parts are asked for. */
export function dateOf(
  day: number,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return startOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
