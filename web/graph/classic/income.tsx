import type { JSX } from "preact";
import { Button } from "../../shell/ui/button";
import { amount } from "../format";
import { nameOf } from "../pieces";
import type { ClassicProps } from "../store";
import "./income.css";

/** The panel with the income, its recent chart, the stored currency and the next milestone. */
export function Income({ store, view }: ClassicProps): JSX.Element {
  const { income, wealth, chart, paused } = view;
  return (
    <section class="panel income" aria-label="Income" data-tick={view.tick}>
      <p>
        <strong data-testid="income">+{amount(income)}</strong>{" "}
        <span>{paused ? "paused" : "a second"}</span>
      </p>
      <Chart samples={[...chart, income]} label="Income over the last two minutes" />
      <p>
        <strong data-testid="wealth">{amount(wealth)}</strong> <span>in store</span>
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
  if (wealth >= price) {
    return (
      <div class="milestone">
        <Button primary onClick={() => store.send("buyMilestone", {})}>
          Open the {nameOf(opens)} for {amount(price)}
        </Button>
      </div>
    );
  }
  return (
    <label class="milestone">
      <span>
        {amount(price)} opens the {nameOf(opens)}
      </span>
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
