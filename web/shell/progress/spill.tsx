import type {
  BoardKind,
  BoardRecords,
  PuzzleTheme,
  SpillSection,
  UsualMistake,
  WeeklyMean,
} from "@core/saves";
import { Target } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createAnswerWorker } from "../background-worker";
import type { SavesCore } from "../backup/saves-core";
import { shortDate } from "../calendar";
import { Button } from "../ui/button";
import { countOf, sentence } from "../words";
import { type Bar, Bars, Chart, Line } from "./charts";
import { GameSection, ModeRecords } from "./section";
import { tenths, whole } from "./words";

const mistakes: Record<Exclude<PuzzleTheme, "any">, string> = {
  far: "leaving the far side for too long",
  middle: "reaching the middle too late",
  finish: "missing the chance to finish a colour",
  wait: "playing a colour too soon",
};

function nameOf({ width, height, colors, level }: BoardKind): string {
  return `${sentence(level).slice(0, -1)} ${width}×${height}, ${colors} colours`;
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
  const records = (
    <>
      <ModeRecords
        name="Ladder"
        figures={[spill.rungsSolved > 0 && `${spill.rungsSolved} of ${spill.rungs} solved`]}
      />
      <ModeRecords
        name="Puzzles"
        figures={
          puzzles.played > 0
            ? [`Rating ${spill.rating}`, `Solved ${whole(puzzles.won)} of ${whole(puzzles.played)}`]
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
      <p class="about">
        Each board counts once, as it first ended. Perfect and Best count only wins without any
        help.
      </p>
    </>
  );
  return (
    <GameSection game="spill" change={spill.change} records={records}>
      <Chart
        title="Moves over par, by week"
        about={
          weeks.length > 0
            ? `Lower is better. ${nameOf(spill.board)}.`
            : "Finish a game without hints to start this chart."
        }
        values={weeks.map(
          ({ day, value, games }) =>
            `Week of ${shortDate(day)}: ${tenths(value)} in ${countOf(games, "game")}`,
        )}
      >
        <Bars bars={weeklyBars(weeks)} />
      </Chart>
      <MistakeAdvice games={spill.question} core={core} />
      <Chart
        title={puzzles.played > 0 ? `Puzzle rating: ${spill.rating}` : "Puzzle rating"}
        about={ratings.length < 2 ? "Try a few rated puzzles to start this chart." : undefined}
        values={
          ratings.length < 2 ? [] : ratings.map(({ day, value }) => `${shortDate(day)}: ${value}`)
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
  const overPar = (under: number): string =>
    under === 0 ? "par" : `par ${under < 0 ? "+" : "−"}${Math.abs(under)}`;
  return [
    `Won ${whole(won)} of ${whole(played)}`,
    perfect > 0 && `${whole(perfect)} perfect`,
    bestUnaided !== null && `Best: ${overPar(bestUnaided)}`,
    bestStreak > 1 && `${bestStreak} wins in a row`,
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
        Your most common mistake is <strong>{mistakes[theme]}</strong>.{" "}
        <span class="about">
          That was {found.count} of the {found.mistakes} mistakes in your last{" "}
          {countOf(games.length, "game")}.
        </span>
      </p>
      <Button
        primary
        icon={Target}
        onClick={() => location.assign(`#/spill/puzzles?theme=${theme}`)}
      >
        Practise it
      </Button>
    </div>
  );
}
