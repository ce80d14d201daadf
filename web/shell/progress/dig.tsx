import type { DigSection, ExpeditionRunResult, GameTotals } from "@core/saves";
import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { shortDate } from "../calendar";
import { countOf } from "../words";
import { Bars, Chart } from "./charts";
import { GameSection, ModeRecords } from "./section";
import { whole } from "./words";

function roundFigures({ played, best, score }: GameTotals): string[] {
  return played > 0
    ? [countOf(played, "round"), `Best ${whole(best ?? 0)}`, `${whole(score)} in all`]
    : [];
}

function winFigures({ played, won, best }: GameTotals): (string | false)[] {
  return [
    played > 0 && `Won ${whole(won)} of ${whole(played)}`,
    best !== null && `Best ${whole(best)}`,
  ];
}

function describeRun({ day, rank, isWon, score, sites }: ExpeditionRunResult): string {
  return `${shortDate(day)}, rank ${rank}: ${isWon ? `won with ${score}` : `lost after ${countOf(sites, "site")}`}`;
}

export function DigProgress({ dig }: { dig: DigSection }): JSX.Element {
  const { runs, motherlode, fewestDigs } = dig;
  const records = (
    <>
      <ModeRecords name="Expedition" figures={winFigures(dig.expedition)} />
      <ModeRecords
        name="Normal"
        figures={[dig.normal.played > 0 && `Level ${dig.level}`, ...roundFigures(dig.normal)]}
      />
      <ModeRecords
        name="Motherlode"
        figures={[
          motherlode.played > 0 && `Found ${whole(motherlode.won)} of ${whole(motherlode.played)}`,
          motherlode.bestStreak > 0 && `Best streak ${motherlode.bestStreak}`,
          fewestDigs !== null && `Quickest ${countOf(fewestDigs, "dig")}`,
        ]}
      />
      <ModeRecords name="Prospector" figures={roundFigures(dig.prospector)} />
      <ModeRecords name="Daily stacks" figures={roundFigures(dig.dailyStacks)} />
      {dig.received.map((mode, i) => (
        <ModeRecords key={i} name={mode.name} figures={winFigures(mode)} />
      ))}
    </>
  );
  // A lost run has no score. Its bar shows how far it came, and stays below that of any win.
  const top = Math.max(1, ...runs.map(({ score }) => score));
  const hasRanks = runs.some(({ rank }) => rank > 1);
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
        title="Expeditions"
        about={
          runs.length > 0
            ? `Filled bars are wins, with their score. Hollow ones show how far you came.${hasRanks ? " The rank is at the foot." : ""}`
            : "Finish an expedition to start this chart."
        }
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
  const stateOf = (score: number | null, i: number): string =>
    score !== null ? `best score ${score}` : i === open ? "not won yet" : "locked";
  return (
    <Chart
      title="Best score at each rank"
      values={best.map((score, i) => `Rank ${i + 1}: ${stateOf(score, i)}`)}
    >
      <div class="rank-tiles">
        {best.map((score, i) => (
          <div key={i} class={score === null ? undefined : "won"}>
            <small>Rank {i + 1}</small>
            {score !== null ? <b>{score}</b> : i === open ? <b>–</b> : <Lock size={18} />}
          </div>
        ))}
      </div>
    </Chart>
  );
}
