import type { TodayView } from "@core/saves";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateOf } from "../calendar";
import { randomSeed } from "../core";
import { games, linkTo } from "../route";
import { setPreferences } from "../storage/preferences";
import { ShareDialog } from "../ui/share";
import { dailyPath, sharedTags } from "./link";
import { hasScore, helpAndLateness, medalOf, puzzles, resultOf } from "./puzzles";

const TAGS_KEPT = 30;

/** Returns a new random tag for a link. It tells nothing about the player. */
function newTag(): string {
  const tag = (randomSeed() % 36 ** 4).toString(36);
  setPreferences({ sharedTags: [tag, ...sharedTags()].slice(0, TAGS_KEPT).join(" ") });
  return tag;
}

/**
 * The dialog that shares a day's results. Its link opens the first finished puzzle, and carries all
 * the scores.
 */
export function DayShare({ view }: { view: TodayView }): JSX.Element | null {
  const [tag] = useState(newTag);
  const done = puzzles.flatMap((puzzle) => {
    const result = view.puzzles[puzzle.record];
    return hasScore(result) ? [{ puzzle, result }] : [];
  });
  if (!done[0]) return null;
  const lines = done.map(({ puzzle, result }) => {
    const name = games.find(({ id }) => id === puzzle.game)?.name;
    const remarks = helpAndLateness(result).join(", ");
    return `${medalOf(result).emoji} ${name}: ${resultOf(puzzle, result)}${remarks && ` (${remarks})`}`;
  });
  const streak = view.day === view.today && view.streak > 1 ? [`🔥 ${view.streak} days`] : [];
  const scores = done.map(({ puzzle: { game }, result: { score, puzzle } }) =>
    puzzle === null ? `&${game}=${score}` : `&${game}=${score}&${game}-id=${puzzle}`,
  );
  return (
    <ShareDialog
      title="Share your day"
      about="It gives no move away. The link opens this day, with your scores to beat."
      message={[`Gridbox, ${dateOf(view.day)}`, ...lines, ...streak].join("\n")}
      link={linkTo(`${dailyPath(done[0].puzzle.game, view.day)}${scores.join("")}&tag=${tag}`)}
    />
  );
}
