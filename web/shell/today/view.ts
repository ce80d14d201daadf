import type { TodayView } from "@core/saves";
import { useEffect, useMemo, useState } from "preact/hooks";
import { localSave, type SavesCore, startSavesCore } from "../backup/transfer";
import { calendarDay } from "../calendar";
import { messageOf } from "../core";
import { useListener } from "../effects";
import { friendsScore } from "./link";
import { puzzles } from "./puzzles";

interface LoadedSaves {
  core: SavesCore;
  records: string[];
}

async function readSource(): Promise<LoadedSaves> {
  const core = await startSavesCore();
  const found = await Promise.all(puzzles.map(({ record }) => localSave(core, record)));
  return { core, records: found.flatMap((present) => present?.text ?? []) };
}

function viewOf({ core, records }: LoadedSaves, today: number, chosen: number | null): TodayView {
  const { day } = core.call("getToday", { today, day: chosen, records, friendsScores: {} });
  const scores = puzzles.map(({ game, record }) => [record, friendsScore(game, day)]);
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
