import type { GraphSection } from "@core/saves";
import type { JSX } from "preact";
import { shortDate } from "../calendar";
import { clockTime, countOf } from "../words";
import { Bars, Chart } from "./charts";
import { GameSection, ModeRecords } from "./section";
import { whole } from "./words";

export function GraphProgress({ graph }: { graph: GraphSection }): JSX.Element {
  const { stars, runs } = graph;
  const { bestScore, longest, oldBest } = graph.frontier;
  const total = stars.reduce((sum, count) => sum + count, 0);
  const won = stars.filter((count) => count > 0).length;
  const records = (
    <>
      <ModeRecords
        name="Campaign"
        figures={won > 0 ? [`${won} of ${stars.length} levels`, countOf(total, "star")] : []}
      />
      <ModeRecords
        name="Frontier"
        figures={[
          bestScore > 0 && `Best ${whole(bestScore)}`,
          bestScore > 0 && `Longest ${clockTime(longest)}`,
          oldBest > 0 && `${countOf(oldBest, "beacon")} by the old rules`,
        ]}
      />
    </>
  );
  return (
    <GameSection game="graph" change={graph.change} records={records}>
      <Chart
        title={`Campaign: ${total} of ${3 * stars.length} stars`}
        values={stars.map(
          (count, i) => `Level ${i + 1}: ${count > 0 ? countOf(count, "star") : "not won"}`,
        )}
      >
        <div class="level-tiles">
          {stars.map((count, i) => (
            <div key={i} class={count > 0 ? "won" : undefined}>
              <b>{i + 1}</b>
              <span>
                {[1, 2, 3].map((star) => (
                  <i key={star} class={star <= count ? "earned" : undefined} />
                ))}
              </span>
            </div>
          ))}
        </div>
      </Chart>
      <Chart
        title="Frontier scores"
        about={
          runs.length > 0
            ? `Your best is ${whole(bestScore)}.`
            : "Finish a run to start this chart."
        }
        values={runs.map(({ day, value }) => `${shortDate(day)}: ${value}`)}
      >
        <Bars bars={runs.map((run) => ({ ...run, label: whole(run.value) }))} />
      </Chart>
    </GameSection>
  );
}
