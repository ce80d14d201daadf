// The progress page's charts. Each is a picture with a one-line description, and the same values as
// a list for screen readers.

import type { DatedValue } from "@core/saves";
import type { ComponentChildren, JSX } from "preact";
import { shortDate } from "../calendar";
import { t } from "../messages";
import "./charts.css";
import { whole } from "./numbers";

interface ChartProps {
  title: string;
  /** A line under the title, such as what counts, or how to get a first value. */
  about?: string;
  /** The text alternative, with an entry for each value. If it is empty, there is no picture. */
  values: string[];
  children: ComponentChildren;
}

export function Chart({ title, about, values, children }: ChartProps): JSX.Element {
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong> <span class="about">{about}</span>
      </figcaption>
      {values.length > 0 && (
        <>
          <div aria-hidden="true">{children}</div>
          <ol class="visually-hidden">
            {values.map((value, i) => (
              <li key={i}>{value}</li>
            ))}
          </ol>
        </>
      )}
    </figure>
  );
}

export function describeValue(day: number, value: string): string {
  return t("progress.chart.value", { date: shortDate(day), value });
}

/** Labels the two ends of a chart with their dates. */
function DateAxis({ days }: { days: number[] }): JSX.Element {
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  return (
    <div class="chart-dates">
      <span>{shortDate(first)}</span>
      {last !== first && <span>{shortDate(last)}</span>}
    </div>
  );
}

export interface Bar extends DatedValue {
  /** The figure above the bar. A bar without one is a gap. */
  label?: string;
  /** A short text inside the foot of the bar. */
  foot?: string;
  /** Whether the bar is drawn as an outline, such as for a lost game. */
  isHollow?: boolean;
}

/** With more bars than this, only the highest and the last have their figures. */
const MOST_LABELS = 9;

export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const values = bars.map(({ value }) => value);
  const top = Math.max(1, ...values);
  const highest = values.lastIndexOf(Math.max(...values));
  const last = bars.length - 1;
  // These keep their figures when the others have no room: the highest, and the last if it is far enough from that.
  const isKey = (i: number): boolean => i === highest || (i === last && highest < 0.65 * last);
  return (
    <div class="bars-room" style={{ "--bars": bars.length }}>
      <div class={bars.length > MOST_LABELS ? "bars many" : "bars"}>
        {bars.map(({ day, value, label, foot, isHollow }, i) => (
          <div
            key={i}
            class={label === undefined ? "gap" : isHollow ? "bar hollow" : "bar"}
            style={{ "--height": Math.max(0, value) / top, minHeight: foot && "1.1rem" }}
            title={label && describeValue(day, label)}
          >
            {(isKey(i) || bars.length <= MOST_LABELS) && (
              <b class={isKey(i) ? undefined : "optional"}>{label}</b>
            )}
            {foot && <small class="optional">{foot}</small>}
          </div>
        ))}
      </div>
      <DateAxis days={bars.map(({ day }) => day)} />
    </div>
  );
}

/** Draws values at even steps, between the nearest multiples of `step`. */
export function Line({ points, step }: { points: DatedValue[]; step: number }): JSX.Element {
  const values = points.map(({ value }) => value);
  const low = step * Math.floor(Math.min(...values) / step);
  const high = Math.max(low + step, step * Math.ceil(Math.max(...values) / step));
  const heights = values.map((value) => (100 * (high - value)) / (high - low));
  const line = heights.map((y, i) => `${(100 * i) / (heights.length - 1)},${y}`).join(" ");
  return (
    <div class="line-chart">
      <div class="line-scale">
        <span>{whole(high)}</span>
        <span>{whole(low)}</span>
      </div>
      <div class="line-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <i style={{ top: `${heights.at(-1)}%` }} />
      </div>
      <DateAxis days={points.map(({ day }) => day)} />
    </div>
  );
}
