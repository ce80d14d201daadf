import type { TodayView } from "@core/saves";
import { useMemo } from "preact/hooks";
import type { LoadedSaves } from "../backup/use-saves";
import { calendarDay } from "../calendar";
import { friendsDay, friendsScore } from "./link";
import { allPuzzles } from "./puzzles";

/** The records that hold the daily results. */
export const DAILY_RECORDS = allPuzzles.map(({ record }) => record);

/**
 * Returns the results of a day, or of today for null. A result's `leadOnFriend` means something only
 * if `friendsScore` has a score for it, because the friend may have had another day or puzzle.
 */
export function useToday(
  saves: LoadedSaves | undefined,
  day: number | null,
): TodayView | undefined {
  const today = calendarDay.value;
  return useMemo(() => {
    const theirs = { day: friendsDay() ?? today };
    const friendsScores = Object.fromEntries(
      allPuzzles.flatMap(({ kind, record }) => {
        const score = friendsScore(kind, theirs);
        return score === undefined ? [] : [[record, score]];
      }),
    );
    return saves?.core.call("getToday", { today, day, records: saves.records, friendsScores });
  }, [saves, today, day]);
}
