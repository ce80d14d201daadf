import type { PuzzleView, TodayView } from "@core/saves";
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { calendarDay } from "../calendar";
import { GameIcon } from "../game-icon";
import { t } from "../messages";
import { games } from "../route";
import { type DailyGame, dailyPath } from "../today/link";
import { openToday } from "../today/opener";
import { hasScore, isDone, medalOf, puzzles } from "../today/puzzles";
import { Picture } from "../ui/picture";
import "./today-card.css";

/** The day's three puzzles. `view` is undefined until the saves have loaded. */
export function TodayCard({ view }: { view: TodayView | undefined }): JSX.Element {
  const done = puzzles.filter(({ record }) => isDone(view?.puzzles[record])).length;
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
      {puzzles.map(({ game, record }) => (
        <DailyTile
          key={game}
          id={game}
          day={view?.day ?? calendarDay.value}
          result={view?.puzzles[record]}
        />
      ))}
    </section>
  );
}

function labelOf(game: DailyGame, result: PuzzleView | undefined): string {
  if (result?.stage === "begun") return t("today.continue");
  if (hasScore(result)) return t(`today.score.${game}`, { score: result.score });
  return t(isDone(result) ? "today.done" : "today.play");
}

interface TileProps {
  id: DailyGame;
  day: number;
  result: PuzzleView | undefined;
}

function DailyTile({ id, day, result }: TileProps): JSX.Element | null {
  const game = games.find((entry) => entry.id === id);
  if (!game) return null;
  const label = labelOf(id, result);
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
