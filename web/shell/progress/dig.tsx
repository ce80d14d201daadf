import type {
  DigSection,
  EarlierDailyRuns,
  ExpeditionRunResult,
  GameTotals,
  RankRecords,
} from "@core/saves";
import { Check, Gem, Lock, Minus } from "lucide-preact";
import type { JSX } from "preact";
import { shortDate } from "../calendar";
import { t } from "../messages";
import { Bars, Chart } from "./charts";
import { whole } from "./numbers";
import { GameSection, ModeRecords } from "./section";

function roundFigures({ played, best, score }: GameTotals): string[] {
  return played > 0
    ? [
        t("progress.dig.rounds", { rounds: played }),
        t("progress.records.best", { score: best ?? 0 }),
        t("progress.dig.pebbles", { pebbles: score }),
      ]
    : [];
}

function winFigures({ played, won, best }: GameTotals): (string | false)[] {
  return [
    played > 0 && t("progress.records.won", { won, played }),
    best !== null && t("progress.records.best", { score: best }),
  ];
}

function describeRun({ day, rank, isWon, score, sites }: ExpeditionRunResult): string {
  const date = shortDate(day);
  return isWon
    ? t("progress.dig.runWon", { date, rank, score })
    : t("progress.dig.runLost", { date, rank, sites });
}

function earlierBestFigures(ranks: RankRecords[]): (string | false)[] {
  return ranks.map(
    ({ earlierBest: score }, i) =>
      score !== null && t("progress.dig.rank.earlierBest", { rank: i + 1, score }),
  );
}

function earlierDailyFigures({ bestStreak, results }: EarlierDailyRuns): (string | false)[] {
  return [
    bestStreak > 0 && t("progress.dig.earlierDaily.streak", { days: bestStreak }),
    ...results.map(({ day, value }) =>
      t("progress.dig.earlierDaily.result", { date: shortDate(day), pebbles: value }),
    ),
  ];
}

export function DigProgress({ dig }: { dig: DigSection }): JSX.Element {
  const { runs, motherlode, fewestDigs, dailyPuzzles } = dig;
  const records = (
    <>
      <ModeRecords name={t("progress.dig.mode.expedition")} figures={winFigures(dig.expedition)} />
      <ModeRecords
        name={t("progress.dig.mode.daily")}
        figures={[
          dailyPuzzles.played > 0 && t("progress.dig.dailies", { puzzles: dailyPuzzles.played }),
          dailyPuzzles.best !== null && t("progress.records.best", { score: dailyPuzzles.best }),
        ]}
      />
      <ModeRecords
        name={t("progress.dig.mode.normal")}
        figures={[
          dig.normal.played > 0 && t("progress.dig.level", { level: dig.level }),
          ...roundFigures(dig.normal),
        ]}
      />
      <ModeRecords
        name={t("progress.dig.mode.motherlode")}
        figures={[
          motherlode.played > 0 &&
            t("progress.records.won", { won: motherlode.won, played: motherlode.played }),
          motherlode.bestStreak > 0 &&
            t("progress.records.winsInARow", { wins: motherlode.bestStreak }),
          fewestDigs !== null && t("progress.dig.quickest", { digs: fewestDigs }),
        ]}
      />
      <ModeRecords
        name={t("progress.dig.mode.prospector")}
        figures={roundFigures(dig.prospector)}
      />
      {dig.received.map((mode, i) => (
        <ModeRecords key={i} name={mode.name} figures={winFigures(mode)} />
      ))}
      <EarlierRecords dig={dig} />
    </>
  );
  // A lost run's bar shows how far it came, and stays below that of any win.
  const top = Math.max(1, ...runs.filter(({ isWon }) => isWon).map(({ score }) => score));
  const hasRanks = runs.some(({ rank }) => rank > 1);
  const runsAbout = hasRanks ? "progress.dig.runsAboutWithRanks" : "progress.dig.runsAbout";
  const bars = runs.map(({ day, rank, isWon, score, sites }) => ({
    day,
    value: isWon ? 1 + score / top : sites / dig.sites,
    label: isWon ? whole(score) : `${sites}/${dig.sites}`,
    foot: hasRanks ? String(rank) : undefined,
    isHollow: !isWon,
  }));
  return (
    <GameSection game="dig" change={dig.change} records={records}>
      <Chart
        title={t("progress.dig.runsChart")}
        about={t(runs.length > 0 ? runsAbout : "progress.dig.runsEmpty")}
        values={runs.map(describeRun)}
      >
        <Bars bars={bars} />
      </Chart>
      <Ranks ranks={dig.ranks} />
      <Treasures found={dig.treasuresFound} all={dig.treasures} />
    </GameSection>
  );
}

/** Lists the records from rules that Dig no longer has, for a player who has any. */
function EarlierRecords({ dig }: { dig: DigSection }): JSX.Element {
  const modes = [
    [t("progress.dig.mode.earlierExpedition"), earlierBestFigures(dig.ranks)],
    [t("progress.dig.mode.earlierDailyRuns"), earlierDailyFigures(dig.earlierDailyRuns)],
    [t("progress.dig.mode.earlierDailyStacks"), roundFigures(dig.dailyStacks)],
  ] as const;
  return (
    <>
      {modes.map(
        ([name, figures]) =>
          figures.some(Boolean) && <ModeRecords key={name} {...{ name, figures }} />,
      )}
    </>
  );
}

function describeRank({ isOpen, best, earlierBest }: RankRecords, i: number): string {
  const rank = i + 1;
  if (best !== null) return t("progress.dig.rank.best", { rank, score: best });
  if (earlierBest !== null) return t("progress.dig.rank.wonEarlier", { rank, score: earlierBest });
  return t(isOpen ? "progress.dig.rank.notWon" : "progress.dig.rank.locked", { rank });
}

function Ranks({ ranks }: { ranks: RankRecords[] }): JSX.Element {
  return (
    <Chart title={t("progress.dig.ranksChart")} values={ranks.map(describeRank)}>
      <div class="rank-tiles">
        {ranks.map(({ isOpen, best, earlierBest }, i) => {
          const isWon = best !== null || earlierBest !== null;
          const Icon = isWon ? Check : isOpen ? Minus : Lock;
          return (
            <div key={i} class={isWon ? "won" : undefined}>
              <small>{t("progress.dig.rank.name", { rank: i + 1 })}</small>
              {best === null ? <Icon size={18} /> : <b>{whole(best)}</b>}
            </div>
          );
        })}
      </div>
    </Chart>
  );
}

function Treasures({ found, all }: { found: number; all: number }): JSX.Element {
  return (
    <div class="chart">
      <div>
        <strong>{t("progress.dig.treasuresChart")}</strong>{" "}
        <span class="about">{t("progress.dig.treasures", { found, all })}</span>
      </div>
      <div class="treasure-dots" aria-hidden="true">
        {Array.from({ length: all }, (_, i) => (
          <Gem key={i} class={i < found ? "found" : undefined} />
        ))}
      </div>
    </div>
  );
}
