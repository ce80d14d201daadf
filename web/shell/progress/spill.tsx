import type { BoardKind, BoardRecords, SpillSection, UsualMistake, WeeklyMean } from "@core/saves";
import { Target } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createAnswerWorker } from "../background-worker";
import type { SavesCore } from "../backup/saves-core";
import { shortDate } from "../calendar";
import { rich, t } from "../messages";
import { Button } from "../ui/button";
import { type Bar, Bars, Chart, describeValue, Line } from "./charts";
import { roundToTenths, tenths, whole } from "./numbers";
import { GameSection, ModeRecords } from "./section";

function nameOf({ width, height, colors, level }: BoardKind): string {
  return t("progress.spill.board", { level, width, height, colors });
}

/** Returns a bar for every week from the first to the last, with gaps for those without games. */
function weeklyBars(weeks: WeeklyMean[]): Bar[] {
  const [first = 0, last = 0] = [weeks[0]?.day, weeks.at(-1)?.day];
  return Array.from({ length: (last - first) / 7 + 1 }, (_, i) => {
    const week = weeks.find(({ day }) => day === first + 7 * i);
    return week ? { ...week, label: tenths(week.value) } : { day: first + 7 * i, value: 0 };
  });
}

export function SpillProgress({
  spill,
  core,
}: {
  spill: SpillSection;
  core: SavesCore;
}): JSX.Element {
  const { weeks, ratings, puzzles } = spill;
  const rating = t("progress.spill.rating", { rating: spill.rating });
  const records = (
    <>
      <ModeRecords
        name={t("progress.spill.puzzles")}
        figures={[
          spill.rungsSolved > 0 &&
            t("progress.spill.solved", { solved: spill.rungsSolved, total: spill.rungs }),
        ]}
      />
      <ModeRecords
        name={t("progress.spill.ratedPuzzles")}
        figures={
          puzzles.played > 0
            ? [rating, t("progress.spill.solved", { solved: puzzles.won, total: puzzles.played })]
            : []
        }
      />
      {spill.boards.map((board) => (
        <ModeRecords
          key={nameOf(board.board)}
          name={nameOf(board.board)}
          figures={figuresOf(board)}
        />
      ))}
      <p class="about">{t("progress.spill.recordsAbout")}</p>
    </>
  );
  return (
    <GameSection game="spill" change={spill.change} records={records}>
      <Chart
        title={t("progress.spill.movesChart")}
        about={
          weeks.length > 0
            ? t("progress.spill.movesAbout", { board: nameOf(spill.board) })
            : t("progress.spill.movesEmpty")
        }
        values={weeks.map(({ day, value, games }) =>
          t("progress.spill.week", { date: shortDate(day), moves: roundToTenths(value), games }),
        )}
      >
        <Bars bars={weeklyBars(weeks)} />
      </Chart>
      <MistakeAdvice games={spill.question} core={core} />
      <Chart
        title={puzzles.played > 0 ? rating : t("progress.spill.ratingChart")}
        about={ratings.length < 2 ? t("progress.spill.ratingEmpty") : undefined}
        values={
          ratings.length < 2
            ? []
            : ratings.map(({ day, value }) => describeValue(day, whole(value)))
        }
      >
        <Line points={ratings} step={100} />
      </Chart>
    </GameSection>
  );
}

function figuresOf({
  totals: { played, won, perfect, bestUnaided, bestStreak },
}: BoardRecords): (string | false)[] {
  const describeBest = (fewer: number): string =>
    fewer > 0
      ? t("progress.spill.best.fewer", { moves: fewer })
      : t("progress.spill.best.extra", { moves: Math.abs(fewer) });
  return [
    t("progress.records.won", { won, played }),
    perfect > 0 && t("progress.spill.perfect", { games: perfect }),
    bestUnaided !== null && describeBest(bestUnaided),
    bestStreak > 1 && t("progress.records.winsInARow", { wins: bestStreak }),
  ];
}

let searchGames: ReturnType<typeof createAnswerWorker> | undefined;

/** Has a worker search the latest games, and names the usual mistake if there is one. */
function MistakeAdvice({
  games,
  core,
}: {
  games: SpillSection["question"];
  core: SavesCore;
}): JSX.Element | null {
  const [found, setFound] = useState<UsualMistake>();
  useEffect(() => {
    if (games.length === 0) return;
    const stop = new AbortController();
    searchGames ??= createAnswerWorker(core);
    void searchGames(games, { signal: stop.signal }).then(
      (answer) => answer && setFound(answer as UsualMistake),
    );
    return () => stop.abort(null);
  }, [JSON.stringify(games)]);

  const theme = found?.theme;
  if (!theme || theme === "any") return null;
  return (
    <div class="usual-mistake">
      <p>
        {rich(`progress.spill.mistake.${theme}`)}{" "}
        <span class="about">
          {t("progress.spill.mistakeCount", {
            count: found.count,
            mistakes: found.mistakes,
            games: games.length,
          })}
        </span>
      </p>
      <Button
        primary
        icon={Target}
        onClick={() => location.assign(`#/spill/puzzles?theme=${theme}`)}
      >
        {t("progress.spill.practise")}
      </Button>
    </div>
  );
}
