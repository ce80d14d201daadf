import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { amount } from "../format";
import { nameOf } from "../pieces";
import type { ClassicProps } from "../store";
import "./income.css";

/** The panel with the income, its recent chart, the stored currency and the next milestone. */
export function Income({ store, view }: ClassicProps): JSX.Element {
  const { income, wealth, chart, paused } = view;
  return (
    <section class="panel income" aria-label={t("classic.income")} data-tick={view.tick}>
      <p>
        <strong data-testid="income">
          {t("classic.income.amount", { amount: amount(income) })}
        </strong>{" "}
        <span>{t(paused ? "classic.income.paused" : "classic.income.perSecond")}</span>
      </p>
      <Chart samples={[...chart, income]} label={t("classic.income.recent")} />
      <p>
        <strong data-testid="wealth">{amount(wealth)}</strong>{" "}
        <span>{t("classic.income.saved")}</span>
      </p>
      <NextMilestone store={store} view={view} />
    </section>
  );
}

/** Shows the progress towards the next milestone, and becomes a button once it can be bought. */
function NextMilestone({
  store,
  view: { milestone, wealth, tutorial },
}: ClassicProps): JSX.Element | null {
  if (!milestone || tutorial) return null;
  const { opens, price } = milestone;
  const offer = { name: nameOf(opens), price: amount(price) };
  if (wealth >= price) {
    return (
      <div class="milestone">
        <Button primary onClick={() => store.send("buyMilestone", {})}>
          {t("classic.milestone.buy", offer)}
        </Button>
      </div>
    );
  }
  return (
    <label class="milestone">
      <span>{t("classic.milestone.next", offer)}</span>
      <progress value={wealth} max={price} />
    </label>
  );
}

export function Chart({ samples, label }: { samples: number[]; label: string }): JSX.Element {
  const values = samples.length > 1 ? samples : [...samples, ...samples];
  const highest = 1.15 * Math.max(...values);
  const points = values.map(
    (value, i) => `${(100 * i) / (values.length - 1)},${30 - (30 * value) / highest}`,
  );
  return (
    <svg
      viewBox="0 0 100 30"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      class="chart"
    >
      <polygon points={`0,30 ${points.join(" ")} 100,30`} />
      <polyline points={points.join(" ")} />
    </svg>
  );
}
