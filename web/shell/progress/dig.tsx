import type { DigSection, ExpeditionRunResult, GameTotals } from "@core/saves";
import { Lock, Minus } from "lucide-preact";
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

export function DigProgress({ dig }: { dig: DigSection }): JSX.Element {
  const { runs, motherlode, fewestDigs } = dig;
  const records = (
    <>
      <ModeRecords name={t("progress.dig.mode.expedition")} figures={winFigures(dig.expedition)} />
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
      <ModeRecords name={t("progress.dig.mode.daily")} figures={roundFigures(dig.dailyStacks)} />
      {dig.received.map((mode, i) => (
        <ModeRecords key={i} name={mode.name} figures={winFigures(mode)} />
      ))}
    </>
  );
  // A lost run has no score. Its bar shows how far it came, and stays below that of any win.
  const top = Math.max(1, ...runs.map(({ score }) => score));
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
      <Ranks best={dig.bestByRank} />
    </GameSection>
  );
}

function Ranks({ best }: { best: (number | null)[] }): JSX.Element {
  const open = best.indexOf(null);
  const describe = (score: number | null, i: number): string => {
    const rank = i + 1;
    if (score !== null) return t("progress.dig.rank.best", { rank, score });
    return t(i === open ? "progress.dig.rank.notWon" : "progress.dig.rank.locked", { rank });
  };
  return (
    <Chart title={t("progress.dig.ranksChart")} values={best.map(describe)}>
      <div class="rank-tiles">
        {best.map((score, i) => (
          <div key={i} class={score === null ? undefined : "won"}>
            <small>{t("progress.dig.rank.name", { rank: i + 1 })}</small>
            {score !== null ? (
              <b>{score}</b>
            ) : i === open ? (
              <Minus size={18} />
            ) : (
              <Lock size={18} />
            )}
          </div>
        ))}
      </div>
    </Chart>
  );
}
