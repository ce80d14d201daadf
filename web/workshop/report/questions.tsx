import type { BalanceReport } from "@core/lab";
import type { ComponentChildren, JSX } from "preact";
import { Bars, figure, Lorenz, PayoffChart, percent } from "./charts";

interface NamedReport {
  name: string;
  report: BalanceReport | undefined;
}

type LayerStatName = keyof BalanceReport["layers"][number];

const players = [
  ["lateral", "Lateral", "stays on top"],
  ["linear", "Linear", "goes straight down"],
  ["best", "Best plan", "splits the digs"],
] as const;

/**
 * Shows the four sections of the balance report. Each chart uses the same scale for both methods.
 */
export function Questions({ subjects }: { subjects: NamedReport[] }): JSX.Element {
  const reports = subjects.flatMap(({ report }) => report ?? []);
  const byLayer = (report: BalanceReport, caption: string, measure: LayerStatName): JSX.Element => (
    <Bars
      caption={caption}
      values={report.layers.map((layer) => layer[measure])}
      most={Math.max(...reports.flatMap(({ layers }) => layers.map((layer) => layer[measure])))}
    />
  );
  const payoffs = reports.flatMap((report) => Object.values(report.players));
  const mostPayoff = Math.max(...payoffs.map(({ mean, spread }) => mean + spread));

  const question = (
    title: string,
    answer: (report: BalanceReport) => ComponentChildren,
  ): JSX.Element => (
    <section class="question" aria-label={title}>
      <h2>{title}</h2>
      <div class="sides">
        {subjects.map(({ name, report }, side) => (
          <div key={side}>
            <h3 class="visually-hidden">{name}</h3>
            {report && answer(report)}
          </div>
        ))}
      </div>
    </section>
  );
  if (reports.length === 0) return <div />;
  return (
    <>
      {question("Is it fair?", ({ verdict, players: results }) => (
        <>
          <p class={verdict.name === "fair" ? "answer good" : "answer"}>{verdict.text}</p>
          {players.map(([key, name, about]) => (
            <PayoffChart
              key={key}
              name={name}
              about={key === "best" ? `digs ${results.best.plan.join(" + ")}` : about}
              payoff={results[key]}
              most={mostPayoff}
            />
          ))}
        </>
      ))}
      {question("What does each layer hold?", (report) => (
        <>
          {byLayer(report, "Pebble", "pebble")}
          {byLayer(report, "Loot tiles", "loot_tiles")}
        </>
      ))}
      {question("Many but low, to few but high?", (report) => (
        <>
          {byLayer(report, "Pebble in a loot tile", "per_loot_tile")}
          <p class={report.trend.name === "many-low-to-few-high" ? "answer good" : "answer"}>
            {report.trend.text}
          </p>
        </>
      ))}
      {question("How unequal are the tiles?", ({ inequality }) => (
        <>
          <Lorenz shares={inequality.lorenz} />
          <p class="answer">
            The richest tile holds {percent(inequality.richest_share)}. From 0, where all hold the
            same, to 1, where one holds everything, loot tiles are at {figure(inequality.loot_gini)}{" "}
            and all tiles at {figure(inequality.gini)} (the Gini coefficient).
          </p>
        </>
      ))}
      <p class="about">
        The players are simulated. They cannot see the pebble, and dig the softest tiles at random.
        A thin line reaches one standard deviation each side of the mean.
      </p>
    </>
  );
}
