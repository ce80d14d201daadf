import type { ComponentChildren, JSX } from "preact";
import { amount } from "../numbers";
import type { View } from "../store";
import "./income.css";

export function Income({
  view,
  children,
}: {
  view: View;
  children: ComponentChildren;
}): JSX.Element {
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
      {children}
    </section>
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
