import { signal } from "@preact/signals";
import { CalendarDays } from "lucide-preact";
import type { JSX } from "preact";
import { calendarDay } from "../calendar";
import { lazy } from "../lazy";
import { preferences } from "../storage/preferences";
import { IconButton, WithBadge } from "../ui/button";
import { CloseDialogContext } from "../ui/dialog";

const TodayDialog = lazy(async () => (await import("./dialog")).TodayDialog);

/** The day that the Today dialog opens on: null for today, and undefined while it is closed. */
const opened = signal<number | null | undefined>(undefined);

function open(day: number | null): void {
  opened.value = day;
}

/**
 * Opens the Today dialog after a daily puzzle. For a late puzzle, it opens on that puzzle's day.
 */
export function showDayResults({ day, isLate }: { day: number; isLate: boolean }): void {
  open(isLate ? day : null);
}

function close(): void {
  opened.value = undefined;
}

/** The header's Today button. It has a dot until the player has opened it that day. */
export function TodayButton(): JSX.Element {
  return (
    <>
      <WithBadge on={preferences.value.todaySeen !== calendarDay.value}>
        <IconButton
          icon={CalendarDays}
          label="Today"
          tip="The day’s three puzzles"
          hotkey="T"
          onClick={() => open(null)}
        />
      </WithBadge>
      <CloseDialogContext value={close}>
        {opened.value !== undefined && <TodayDialog firstDay={opened.value} />}
      </CloseDialogContext>
    </>
  );
}
