import type { PuzzleView, TodayView } from "@core/saves";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateOf } from "../calendar";
import { randomSeed } from "../core";
import { LOCALE, t } from "../messages";
import { linkTo } from "../route";
import { setPreferences } from "../storage/preferences";
import { ShareDialog } from "../ui/share";
import { dailyPath, scoreQuery, sharedTags } from "./link";
import {
  canShare,
  type DailyPuzzleInfo,
  hasScore,
  helpAndLateness,
  medalOf,
  puzzlesOf,
  resultOf,
} from "./puzzles";

const TAGS_KEPT = 30;

/** Returns a new random tag for a link. It tells nothing about the player. */
function newTag(): string {
  const tag = (randomSeed() % 36 ** 4).toString(36);
  setPreferences({ sharedTags: [tag, ...sharedTags()].slice(0, TAGS_KEPT).join(" ") });
  return tag;
}

function lineOf({ game: id, kind }: DailyPuzzleInfo, played: PuzzleView): string {
  // In GraphGame the computer's cost is the star target, which a friend sees only after a win.
  const shared = id === "graph" ? { ...played, expert: null } : played;
  const [game, result] = [t(`shell.game.${id}`), resultOf(kind, shared)];
  const notes = new Intl.ListFormat(LOCALE, { type: "unit", style: "short" }).format(
    helpAndLateness(played),
  );
  const text = notes
    ? t("today.share.resultWithNotes", { game, result, notes })
    : t("today.gameResult", { game, result });
  return `${medalOf(played).emoji} ${text}`;
}

/**
 * The dialog that shares a day's results. Its link opens the first finished puzzle, and carries all
 * the scores.
 */
export function DayShare({ view }: { view: TodayView }): JSX.Element | null {
  const [tag] = useState(newTag);
  const done = puzzlesOf(view).flatMap(({ result, ...puzzle }) =>
    canShare(result) ? [{ puzzle, result }] : [],
  );
  if (!done[0]) return null;
  const lines = done.map(({ puzzle, result }) => lineOf(puzzle, result));
  const streak =
    view.day === view.today && view.streak > 1
      ? [`🔥 ${t("today.streak.length", { days: view.streak })}`]
      : [];
  const scores = done
    .filter(({ result }) => hasScore(result))
    .map(({ puzzle, result }) => scoreQuery(puzzle.kind, result.score, result.puzzle));
  return (
    <ShareDialog
      title={t("today.share.title")}
      about={t("today.share.about")}
      message={[t("today.share.heading", { date: dateOf(view.day) }), ...lines, ...streak].join(
        "\n",
      )}
      link={linkTo(`${dailyPath(done[0].puzzle.game, view.day)}${scores.join("")}&tag=${tag}`)}
    />
  );
}
