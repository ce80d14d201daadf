import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useHotkeys } from "../hotkeys";
import { lazy } from "../lazy";
import { CloseDialogContext } from "../ui/dialog";

const TodayDialog = lazy(async () => (await import("./dialog")).TodayDialog);

/** The day that the Today dialog opens on: null for today, and undefined while it is closed. */
const opened = signal<number | null | undefined>(undefined);

export function openToday(): void {
  opened.value = null;
}

/**
 * Opens the Today dialog after a daily puzzle. For a late puzzle, it opens on that puzzle's day.
 */
export function showDayResults({ day, isLate }: { day: number; isLate: boolean }): void {
  opened.value = isLate ? day : null;
}

function close(): void {
  opened.value = undefined;
}

/** Shows the Today dialog over any screen, while it is open. */
export function TodayOpener(): JSX.Element {
  useHotkeys({ t: openToday });
  return (
    <CloseDialogContext value={close}>
      {opened.value !== undefined && <TodayDialog firstDay={opened.value} />}
    </CloseDialogContext>
  );
}
