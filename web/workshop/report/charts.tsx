import type { PlanPayoff } from "@core/lab";
import type { ComponentChildren, JSX } from "preact";
import { LOCALE, rich, t } from "../../shell/messages";
import "./charts.css";

const threeFigures = new Intl.NumberFormat(LOCALE, {
  notation: "compact",
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: "lessPrecision",
});

const wholePercent = new Intl.NumberFormat(LOCALE, { style: "percent" });

export function figure(value: number): string {
  return threeFigures.format(value);
}

export function percent(share: number): string {
  return wholePercent.format(share);
}

function lengthOf(value: number, most: number): string {
  return `${most > 0 ? (100 * value) / most : 0}%`;
}

interface BarsProps {
  caption: string;
  /** There is one value for each layer. */
  values: number[];
  most: number;
}

export function Bars({ caption, values, most }: BarsProps): JSX.Element {
  return (
    <table class="bars">
      <caption>{caption}</caption>
      <tbody>
        {values.map((value, z) => (
          <tr key={z}>
            <th scope="row">{t("workshop.layers.z", { z })}</th>
            <td class="chart-track">
              <span class="chart-bar" style={{ width: lengthOf(value, most) }} />
            </td>
            <td>{figure(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Draws a bar with an error bar that reaches `spread` to each side of its end. */
export function Track({
  value,
  spread,
  most,
}: Record<"value" | "spread" | "most", number>): JSX.Element {
  const [low, high] = [Math.max(0, value - spread), Math.min(most, value + spread)];
  return (
    <div class="chart-track">
      <span class="chart-bar" style={{ width: lengthOf(value, most) }} />
      <span
        class="whisker"
        style={{ left: lengthOf(low, most), width: lengthOf(high - low, most) }}
      />
    </div>
  );
}

interface PayoffProps {
  /** Says who the player is. */
  title: ComponentChildren;
  payoff: PlanPayoff;
  most: number;
}

export function PayoffChart({ title, payoff, most }: PayoffProps): JSX.Element {
  const { mean, spread, chance_of_nothing: nothing } = payoff;
  return (
    <div class="payoff">
      <p>{title}</p>
      <Track value={mean} spread={spread} most={most} />
      <p class="payoff-figures">
        <span>
          {rich("workshop.balance.payoff", { mean: figure(mean), spread: figure(spread) })}
        </span>{" "}
        <span>
          <i class="pie" style={{ "--share": lengthOf(nothing, 1) }} />{" "}
          {t("workshop.balance.nothing", { share: percent(nothing) })}
        </span>
      </p>
    </div>
  );
}

/** Draws a Lorenz curve. The farther it lies below the diagonal, the more unequal the tiles are. */
export function Lorenz({ shares }: { shares: number[] }): JSX.Element {
  const points = shares.map((share, i) => `${(100 * i) / (shares.length - 1)},${60 * (1 - share)}`);
  const half = shares[(shares.length - 1) / 2] ?? 0;
  return (
    <figure>
      <svg class="lorenz" viewBox="0 0 100 60" aria-hidden="true">
        <polygon points={`${points.join(" ")} 100,60`} />
        <path d="M0 60L100 0" />
      </svg>
      <figcaption class="about">
        {t("workshop.balance.lorenz", { share: percent(half) })}
      </figcaption>
    </figure>
  );
}
