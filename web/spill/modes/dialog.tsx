import type { DailyView } from "@core/spill";
import {
  Brush,
  CalendarDays,
  ListOrdered,
  Puzzle,
  ScanSearch,
  Shuffle,
  Trophy,
  Upload,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { today } from "../../shell/calendar";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { chooseScreenshot } from "../solver/inbox";
import type { Store } from "../store";
import { type Place, pathOf } from "./paths";
import { RecordsDialog } from "./records";

export function ModesDialog({ store, current }: { store: Store; current: Place }): JSX.Element {
  const close = useClose();
  const [showsRecords, setShowsRecords] = useState(false);
  // A page that was left open overnight has a new daily board to offer.
  useLayoutEffect(() => store.refresh(), [store]);

  const { daily, ladder, records } = store.now.value;
  if (showsRecords) return <RecordsDialog records={records} />;

  const entry = (place: Place) => ({ path: pathOf(place), isCurrent: place === current });
  const solved = ladder.rungs.filter(({ medal }) => medal !== "none").length;
  const footer = (
    <>
      <Button icon={Trophy} onClick={() => setShowsRecords(true)}>
        Records
      </Button>
      <a class="button" href={`#/${pathOf("editor")}?import`} onClick={close}>
        <Upload size={20} strokeWidth={2.5} aria-hidden /> Import
      </a>
    </>
  );
  return (
    <Dialog title="Modes" footer={footer}>
      <ModeList>
        <ModeLink
          icon={<Shuffle aria-hidden />}
          name="Free play"
          summary="Random boards, at any size and difficulty."
          {...entry("free")}
        />
        <ModeLink
          icon={<ScanSearch aria-hidden />}
          name="Solve a screenshot"
          summary="Stuck in another app? Get the shortest solution."
          {...entry("solve")}
          onClick={chooseScreenshot}
        />
        <ModeLink
          icon={<Puzzle aria-hidden />}
          name="Puzzles"
          summary="Find the best moves, and earn a rating."
          {...entry("puzzles")}
        />
        <ModeLink
          icon={<CalendarDays aria-hidden />}
          name="Daily board"
          summary="One board a day, the same for everyone."
          tags={dailyTags(daily)}
          {...entry("daily")}
          onClick={() => current === "daily" && store.send("openDaily", { today: today() })}
        />
        <ModeLink
          icon={<ListOrdered aria-hidden />}
          name="Ladder"
          summary="Short puzzles where the greedy move is a trap."
          tags={[`${solved} of ${ladder.rungs.length} solved`]}
          {...entry("ladder")}
        />
        <ModeLink
          icon={<Brush aria-hidden />}
          name="Board editor"
          summary="Paint a board of your own, and play or share it."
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
