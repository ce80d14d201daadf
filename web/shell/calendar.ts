const DAY_MS = 86_400_000;
const POLL_MS = 60_000;

/** The date on the player's calendar, in days from 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** Calls `listener` when the date changes. It polls, because a timer stops while a device sleeps. */
export function onNewDay(listener: () => void): void {
  let day = today();
  setInterval(() => {
    if (today() === day) return;
    day = today();
    listener();
  }, POLL_MS);
}

/** "2026-12-25". */
export function isoDateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** "25 Dec 2026". */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toLocaleDateString("en-GB", {
    dateStyle: "medium",
    timeZone: "UTC",
  });
}
