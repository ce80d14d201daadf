import type { ProgressPage, StreakCredit } from "@core/saves";
import { Flame } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { dateOf, startOf } from "../calendar";
import { countOf } from "../words";
import { Chart } from "./charts";

const WEEKS = 22;

const meanings: Partial<Record<StreakCredit, string>> = {
  earned: "On time",
  helped: "With help",
  late: "Late",
};

interface Props {
  page: ProgressPage;
  today: number;
}

/** The streak, and a calendar with a column for each week. */
export function StreakProgress({ page, today, children }: RenderableProps<Props>): JSX.Element {
  const { streak, bestStreak, calendar } = page;
  const marks = new Map(calendar.map(({ day, mark }) => [day, mark]));
  const firstMonday = today - ((startOf(today).getUTCDay() + 6) % 7) - 7 * (WEEKS - 1);
  const weeks = Array.from({ length: WEEKS }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => firstMonday + 7 * week + weekday),
  );
  const describe = (days: number[]): string => {
    const counts = Object.entries(meanings).flatMap(([mark, meaning]) => {
      const count = days.filter((day) => marks.get(day) === mark).length;
      return count > 0 ? [`${countOf(count, "day")} ${meaning.toLowerCase()}`] : [];
    });
    return `Week of ${dateOf(days[0] ?? 0)}: ${counts.join(", ") || "no puzzles"}`;
  };
  const played = calendar.filter(({ mark }) => mark !== "begun").length;
  return (
    <section class="plate" aria-label="Streak">
      <h2>
        <Flame class={streak > 0 ? "lit" : undefined} aria-hidden />
        {streak > 0 ? `${streak}-day streak` : "No streak yet"}
        {bestStreak > streak && <span class="tag">Best {bestStreak}</span>}
      </h2>
      <Chart
        title="Daily puzzles"
        about={
          played > 0
            ? `${countOf(played, "day")} in all.`
            : "Finish any puzzle under Today to mark a day."
        }
        values={weeks.map(describe)}
      >
        <div class="year">
          {weeks.map((days) => (
            <div key={days[0]}>
              <small class="month-name">
                {monthStartingIn(days.filter((day) => day <= today))}
              </small>
              {days.map(
                (day) => day <= today && <i key={day} class={marks.get(day)} title={dateOf(day)} />,
              )}
            </div>
          ))}
        </div>
        <ul class="year-key">
          {Object.entries(meanings).map(([mark, meaning]) => (
            <li key={mark}>
              <i class={mark} /> {meaning}
            </li>
          ))}
        </ul>
      </Chart>
      {children}
    </section>
  );
}

function monthStartingIn(days: number[]): string | undefined {
  const first = days.find((day) => startOf(day).getUTCDate() === 1);
  return first === undefined ? undefined : dateOf(first, { month: "short" });
}
