import type { GraphSection } from "@core/saves";
import type { JSX } from "preact";
import { t } from "../messages";
import { clockTime } from "../words";
import { Bars, Chart, describeValue } from "./charts";
import { whole } from "./numbers";
import { GameSection, ModeRecords } from "./section";

export function GraphProgress({ graph }: { graph: GraphSection }): JSX.Element {
  const { stars, runs } = graph;
  const { bestScore, longest, earlierScore, earlierLongest, oldBest } = graph.frontier;
  const total = stars.reduce((sum, count) => sum + count, 0);
  const won = stars.filter((count) => count > 0).length;
  const records = (
    <>
      <ModeRecords
        name={t("progress.graph.levels")}
        figures={
          won > 0
            ? [
                t("progress.graph.levelsWon", { won, levels: stars.length }),
                t("progress.graph.stars", { stars: total }),
              ]
            : []
        }
      />
      <ModeRecords
        name={t("progress.graph.frontier")}
        figures={[
          bestScore > 0 && t("progress.records.best", { score: bestScore }),
          bestScore > 0 && t("progress.graph.longest", { time: clockTime(longest) }),
          earlierScore > 0 &&
            t("progress.graph.earlierBest", {
              score: earlierScore,
              time: clockTime(earlierLongest),
            }),
          oldBest > 0 && t("progress.graph.oldBest", { lighthouses: oldBest }),
        ]}
      />
    </>
  );
  return (
    <GameSection game="graph" change={graph.change} records={records}>
      <Chart
        title={t("progress.graph.starsChart", { stars: total, most: 3 * stars.length })}
        values={stars.map((count, i) =>
          t("progress.graph.levelStars", { level: i + 1, stars: count }),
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
        title={t("progress.graph.runsChart")}
        about={
          runs.length > 0
            ? t("progress.graph.runsAbout", { score: bestScore })
            : t("progress.graph.runsEmpty")
        }
        values={runs.map(({ day, value }) => describeValue(day, whole(value)))}
      >
        <Bars bars={runs.map((run) => ({ ...run, label: whole(run.value) }))} />
      </Chart>
    </GameSection>
  );
}
