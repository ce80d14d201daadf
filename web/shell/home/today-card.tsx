import type { TodayView } from "@core/saves";
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { calendarDay } from "../calendar";
import { GameIcon } from "../game-icon";
import { t } from "../messages";
import { games } from "../route";
import { dailyPath } from "../today/link";
import { openToday } from "../today/opener";
import { hasScore, isDone, medalOf, type PuzzleOfDay, puzzlesOf } from "../today/puzzles";
import { Picture } from "../ui/picture";
import "./today-card.css";

/** The day's three puzzles. `view` is undefined until the saves have loaded. */
export function TodayCard({ view }: { view: TodayView | undefined }): JSX.Element {
  const puzzles = puzzlesOf(view);
  const done = puzzles.filter(({ result }) => isDone(result)).length;
  return (
    <section class="home-today" aria-label={t("today.puzzles")}>
      <div class="home-today-head">
        <h2>
          <button type="button" onClick={openToday}>
            {t("shell.today")}
            <ChevronRight strokeWidth={3} aria-hidden />
          </button>
        </h2>
        <p>{t("home.today.done", { done, total: puzzles.length })}</p>
      </div>
      {puzzles.map((puzzle) => (
        <DailyTile key={puzzle.game} puzzle={puzzle} day={view?.day ?? calendarDay.value} />
      ))}
    </section>
  );
}

function labelOf({ kind, result }: PuzzleOfDay): string {
  if (result?.stage === "begun") return t("today.continue");
  if (hasScore(result) && kind !== "prospector")
    return t(`today.score.${kind}`, { score: result.score });
  return t(isDone(result) ? "today.done" : "today.play");
}

function DailyTile({ puzzle, day }: { puzzle: PuzzleOfDay; day: number }): JSX.Element | null {
  const { game: id, result } = puzzle;
  const game = games.find((entry) => entry.id === id);
  if (!game) return null;
  const label = labelOf(puzzle);
  return (
    <a
      class={isDone(result) ? "home-daily done" : "home-daily"}
      href={`#/${dailyPath(id, day)}`}
      aria-label={t("home.today.puzzle", { game: t(game.name), label })}
    >
      <span class="home-daily-picture">
        <GameIcon game={game} />
        {isDone(result) && <Picture art={medalOf(result).art} />}
      </span>
      <span>{label}</span>
    </a>
  );
}
