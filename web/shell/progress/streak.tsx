import type { ProgressPage, StreakCredit } from "@core/saves";
import type { JSX, RenderableProps } from "preact";
import { dateOf, startOf } from "../calendar";
import { t } from "../messages";
import { Flame, StreakLength } from "../today/streak";
import { Chart } from "./charts";

const WEEKS = 22;

const CREDITS = ["earned", "helped", "late"] as const;

interface Props {
  page: ProgressPage;
  today: number;
}

/** The streak, and a calendar with a column for each week. */
export function StreakProgress({ page, today, children }: RenderableProps<Props>): JSX.Element {
  const { streak, calendar, thisMonday } = page;
  const marks = new Map(calendar.map(({ day, mark }) => [day, mark]));
  const firstMonday = thisMonday - 7 * (WEEKS - 1);
  const weeks = Array.from({ length: WEEKS }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => firstMonday + 7 * week + weekday),
  );
  const describe = (days: number[]): string => {
    const count = (mark: StreakCredit): number =>
      days.filter((day) => marks.get(day) === mark).length;
    return t("progress.daily.week", {
      date: dateOf(days[0] ?? 0),
      onTime: count("earned"),
      helped: count("helped"),
      late: count("late"),
    });
  };
  const played = calendar.filter(({ mark }) => mark !== "begun").length;
  return (
    <section class="plate" aria-label={t("progress.streak")}>
      <h2>
        <Flame streak={streak} />
        <StreakLength {...page} />
      </h2>
      <Chart
        title={t("today.puzzles")}
        about={t("progress.daily.about", { days: played })}
        values={weeks.map(describe)}
      >
        <div class="year">
          {weeks.map((days) => (
            <div key={days[0]}>
              <MonthName days={days.filter((day) => day <= today)} />
              {days.map(
                (day) => day <= today && <i key={day} class={marks.get(day)} title={dateOf(day)} />,
              )}
            </div>
          ))}
        </div>
        <ul class="year-key">
          {CREDITS.map((mark) => (
            <li key={mark}>
              <i class={mark} /> {t(`today.mark.${mark}`)}
            </li>
          ))}
        </ul>
      </Chart>
      {children}
    </section>
  );
}

/** Names the month that starts in these days, if one does. A narrow chart drops every other name. */
function MonthName({ days }: { days: number[] }): JSX.Element {
  const first = days.find((day) => startOf(day).getUTCDate() === 1);
  if (first === undefined) return <small class="month-name" />;
  return (
    <small class={startOf(first).getUTCMonth() % 2 === 0 ? "month-name" : "month-name optional"}>
      {dateOf(first, { month: "short" })}
    </small>
  );
}
