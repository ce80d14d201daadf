import { signal } from "@preact/signals";
import { CalendarDays } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { calendarDay } from "../calendar";
import { messageOf } from "../core";
import { notify } from "../notices";
import { preferences } from "../storage/preferences";
import { Badged, IconButton } from "../ui/button";
import { Closer } from "../ui/dialog";

/** The dialog, while it is open. It is fetched when it is first wanted. */
const shown = signal<ComponentType | undefined>(undefined);

export async function openToday(): Promise<void> {
  try {
    shown.value = (await import("./dialog")).TodayDialog;
  } catch (error) {
    notify(`That could not start. Check your connection. (${messageOf(error)})`);
  }
}

function close(): void {
  shown.value = undefined;
}

/** It has a dot until the day's puzzles have been looked at. */
export function TodayButton(): JSX.Element {
  const Dialog = shown.value;
  return (
    <>
      <Badged on={preferences.value.todaySeen !== calendarDay.value}>
        <IconButton
          icon={CalendarDays}
          label="Today"
          tip="The day’s three puzzles"
          hotkey="T"
          onClick={openToday}
        />
      </Badged>
      {Dialog && (
        <Closer value={close}>
          <Dialog />
        </Closer>
      )}
    </>
  );
}
