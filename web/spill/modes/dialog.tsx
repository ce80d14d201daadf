import type { DailyView } from "@core/spill";
import { Brush, CalendarDays, ListOrdered, Shuffle, Trophy, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { today } from "../../shell/calendar";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import type { Store } from "../store";
import { type Place, pathOf } from "./paths";
import { RecordsDialog } from "./records";

interface Props {
  store: Store;
  current: Place;
  onClose: () => void;
}

export function ModesDialog({ store, current, onClose }: Props): JSX.Element {
  const [showsRecords, setShowsRecords] = useState(false);
  // A page that was left open overnight has a new daily board to offer.
  useLayoutEffect(() => store.refresh(), [store]);

  const { daily, ladder, records } = store.now.value;
  if (showsRecords) return <RecordsDialog records={records} onClose={onClose} />;

  const entry = (place: Place) => ({
    path: pathOf(place),
    isCurrent: place === current,
    onClick: onClose,
  });
  const solved = ladder.rungs.filter(({ medal }) => medal !== "none").length;
  const footer = (
    <>
      <Button icon={Trophy} onClick={() => setShowsRecords(true)}>
        Records
      </Button>
      <a class="button" href={`#/${pathOf("editor")}?import`} onClick={onClose}>
        <Upload size={20} strokeWidth={2.5} aria-hidden /> Import
      </a>
    </>
  );
  return (
    <Dialog title="Modes" onClose={onClose} footer={footer}>
      <ModeList>
        <ModeLink
          icon={Shuffle}
          name="Free play"
          summary="Random boards, at any size and difficulty."
          {...entry("free")}
        />
        <ModeLink
          icon={CalendarDays}
          name="Daily board"
          summary="One board a day, the same for everyone."
          tags={dailyTags(daily)}
          {...entry("daily")}
          onClick={() => {
            if (current === "daily") store.send("openDaily", { today: today() });
            onClose();
          }}
        />
        <ModeLink
          icon={ListOrdered}
          name="Ladder"
          summary="Short puzzles where the greedy move is a trap."
          tags={[`${solved} of ${ladder.rungs.length} solved`]}
          {...entry("ladder")}
        />
        <ModeLink
          icon={Brush}
          name="Board editor"
          summary="Paint the board you are stuck on, and see it solved."
          {...entry("editor")}
        />
      </ModeList>
    </Dialog>
  );
}

function dailyTags({ isDone, streak, bestStreak }: DailyView): string[] {
  const state = isDone ? "Won today" : "Not won yet today";
  return bestStreak > 0 ? [state, `Streak ${streak}, best ${bestStreak}`] : [state];
}
