import type { BalanceReport } from "@core/lab";
import type { ComponentChildren, JSX } from "preact";
import { rich, t, textOf } from "../../shell/messages";
import { Bars, figure, Lorenz, PayoffChart, percent } from "./charts";

interface NamedReport {
  name: string;
  report: BalanceReport | undefined;
}

type LayerStatName = keyof BalanceReport["layers"][number];

const players = ["lateral", "linear", "best"] as const;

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
      {question(t("workshop.balance.fair"), ({ verdict, players: results }) => (
        <>
          <p class={verdict.name === "fair" ? "answer good" : "answer"}>{textOf(verdict.text)}</p>
          {players.map((key) => (
            <PayoffChart
              key={key}
              title={
                key === "best"
                  ? rich("workshop.balance.player.best", { plan: results.best.plan.join(" + ") })
                  : rich(`workshop.balance.player.${key}`)
              }
              payoff={results[key]}
              most={mostPayoff}
            />
          ))}
        </>
      ))}
      {question(t("workshop.balance.layers"), (report) => (
        <>
          {byLayer(report, t("workshop.balance.pebbles"), "pebble")}
          {byLayer(report, t("workshop.balance.tiles"), "loot_tiles")}
        </>
      ))}
      {question(t("workshop.balance.trend"), (report) => (
        <>
          {byLayer(report, t("workshop.balance.perTile"), "per_loot_tile")}
          <p class={report.trend.name === "many-low-to-few-high" ? "answer good" : "answer"}>
            {textOf(report.trend.text)}
          </p>
        </>
      ))}
      {question(t("workshop.balance.unequal"), ({ inequality }) => (
        <>
          <Lorenz shares={inequality.lorenz} />
          <p class="answer">
            {t("workshop.balance.gini", {
              share: percent(inequality.richest_share),
              piles: figure(inequality.loot_gini),
              all: figure(inequality.gini),
            })}
          </p>
        </>
      ))}
      <p class="about">{t("workshop.balance.about")}</p>
    </>
  );
}
