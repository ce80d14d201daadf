import type { TodayView } from "@core/saves";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type SavesCore, startSavesCore } from "../backup/saves-core";
import { type SaveTexts, savesOf } from "../backup/transfer";
import { calendarDay } from "../calendar";
import { useListener } from "../effects";
import { messageOf } from "../messages";
import { friendsScore } from "./link";
import { puzzles } from "./puzzles";

interface LoadedSaves {
  core: SavesCore;
  records: SaveTexts;
}

async function readSource(): Promise<LoadedSaves> {
  const core = await startSavesCore();
  return {
    core,
    records: await savesOf(
      core,
      puzzles.map(({ record }) => record),
    ),
  };
}

function viewOf({ core, records }: LoadedSaves, today: number, chosen: number | null): TodayView {
  const own = core.call("getToday", { today, day: chosen, records, friendsScores: {} });
  const { day } = own;
  const scores = puzzles.map(({ game, record }) => [
    record,
    friendsScore(game, own.puzzles[record] ?? own),
  ]);
  return core.call("getToday", { today, day, records, friendsScores: Object.fromEntries(scores) });
}

/**
 * Loads the results of a day, or of today for null, from the games' saves. `view` is undefined
 * until they have loaded.
 */
export function useToday(chosen: number | null): { view?: TodayView; problem?: string } {
  const [source, setSource] = useState<LoadedSaves>();
  const [problem, setProblem] = useState<string>();
  const read = (): void =>
    void readSource().then(setSource, (error) =>
      setProblem(`Your results could not be read. Check your connection. (${messageOf(error)})`),
    );
  useEffect(read, []);
  // A puzzle may have been played in another tab.
  useListener(window, "focus", read);
  const today = calendarDay.value;
  const view = useMemo(() => source && viewOf(source, today, chosen), [source, today, chosen]);
  return { view, problem };
}
