import type { TodayView } from "@core/saves";
import type { JSX } from "preact";
import { dateOf } from "../calendar";
import { games, linkTo } from "../route";
import { ShareDialog } from "../ui/share";
import { dailyPath } from "./link";
import { helpAndLateness, isDone, medalOf, puzzles, resultOf } from "./puzzles";

/**
 * The dialog that shares a day's results. Its link opens the first finished puzzle, and carries all
 * the scores.
 */
export function DayShare({ view }: { view: TodayView }): JSX.Element | null {
  const done = puzzles.flatMap((puzzle) => {
    const result = view.puzzles[puzzle.record];
    return isDone(result) ? [{ puzzle, result }] : [];
  });
  if (!done[0]) return null;
  const lines = done.map(({ puzzle, result }) => {
    const name = games.find(({ id }) => id === puzzle.game)?.name;
    const remarks = helpAndLateness(result).join(", ");
    return `${medalOf(result).emoji} ${name}: ${resultOf(puzzle, result)}${remarks && ` (${remarks})`}`;
  });
  const streak = view.day === view.today && view.streak > 1 ? [`🔥 ${view.streak} days`] : [];
  const scores = done.map(({ puzzle, result }) => `&${puzzle.game}=${result.score}`);
  return (
    <ShareDialog
      title="Share your day"
      about="It gives no move away. The link opens this day, with your scores to beat."
      message={[`Gridbox, ${dateOf(view.day)}`, ...lines, ...streak].join("\n")}
      link={linkTo(dailyPath(done[0].puzzle.game, view.day) + scores.join(""))}
    />
  );
}
