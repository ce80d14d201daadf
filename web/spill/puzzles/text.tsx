import type { PuzzleView } from "@core/puzzles";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { lessonText } from "../panels/lesson-text";
import { TwoLineMessage } from "../panels/message";
import { Stat } from "../panels/scoreboard";
import type { Paint } from "../schemes";
import type { PuzzleStore } from "./store";

/** The puzzle's own rating is hidden until its result, because it would be a clue. */
export function Ratings({ store }: { store: PuzzleStore }): JSX.Element {
  const { rating, totals, puzzle } = store.now.value;
  const change = puzzle?.isOwn ? null : (puzzle?.change ?? null);
  return (
    <section class="plate scoreboard" aria-label={t("spill.score")}>
      <Stat value={totals.won} label={t("spill.puzzle.solvedCount")} />
      <Stat
        name="rating"
        kind="counter"
        value={rating}
        label={
          change === null ? t("spill.puzzle.rating") : t("spill.puzzle.ratingChange", { change })
        }
      />
      {puzzle && change !== null && (
        <Stat value={puzzle.rating} label={t("spill.puzzle.difficulty")} />
      )}
    </section>
  );
}

export function PuzzleText({
  puzzle,
  paints,
}: {
  puzzle: PuzzleView;
  paints: Paint[];
}): JSX.Element {
  const [first, second] = linesOf(puzzle, paints);
  return <TwoLineMessage first={first}>{second}</TwoLineMessage>;
}

function linesOf(puzzle: PuzzleView, paints: Paint[]): [string, string?] {
  const { lesson, found, wanted, theme, isOwn, hint, change } = puzzle;
  const moves = wanted - found;
  if (lesson) return [t("spill.puzzle.wrong"), lessonText(lesson, lesson.best.moves, paints)];
  if (moves === 0) {
    const title = t((change ?? 0) < 0 ? "spill.puzzle.finished" : "spill.puzzle.solved");
    if (isOwn) return [title, t("spill.puzzle.own.solved")];
    return theme === "any" ? [title] : [title, t(`spill.theme.${theme}.about`)];
  }
  if (hint !== null)
    return [t("spill.hint.move", { proven: true, color: paints[hint]?.name ?? "" })];
  if (found > 0) return [t("spill.puzzle.right"), t("spill.puzzle.toGo", { moves })];
  if (isOwn) return [t("spill.puzzle.own.goal", { moves }), t("spill.puzzle.own")];
  return [t("spill.puzzle.goal", { moves }), t("spill.puzzle.trap")];
}
