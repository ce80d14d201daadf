import { signal } from "@preact/signals";
import { CalendarDays } from "lucide-preact";
import type { JSX } from "preact";
import { calendarDay } from "../calendar";
import { later } from "../later";
import { preferences } from "../storage/preferences";
import { Badged, IconButton } from "../ui/button";
import { Closer } from "../ui/dialog";

const TodayDialog = later(async () => (await import("./dialog")).TodayDialog);

/** While the dialog is open, the day at which it was opened: null for the present one. */
const opened = signal<number | null | undefined>(undefined);

function open(day: number | null): void {
  opened.value = day;
}

/** After a daily puzzle. A late one leads to its own day. */
export function seeDay({ day, isLate }: { day: number; isLate: boolean }): void {
  open(isLate ? day : null);
}

function close(): void {
  opened.value = undefined;
}

/** It has a dot until the day's puzzles have been looked at. */
export function TodayButton(): JSX.Element {
  return (
    <>
      <Badged on={preferences.value.todaySeen !== calendarDay.value}>
        <IconButton
          icon={CalendarDays}
          label="Today"
          tip="The day’s three puzzles"
          hotkey="T"
          onClick={() => open(null)}
        />
      </Badged>
      <Closer value={close}>
        {opened.value !== undefined && <TodayDialog firstDay={opened.value} />}
      </Closer>
    </>
  );
}
