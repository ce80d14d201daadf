// The week strip and the month calendar of the Today dialog.
import type { StreakCredit, TodayView } from "@core/saves";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { dateOf, startOf } from "../calendar";
import { t } from "../messages";
import { BareButton } from "../ui/button";
import "./days.css";
import { puzzles } from "./puzzles";

const CREDITS: StreakCredit[] = ["earned", "helped", "late", "begun"];

interface Props {
  view: Pick<TodayView, "today" | "day" | "calendar">;
  onChoose: (day: number) => void;
}

function daysFrom(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i);
}

function Weekdays({ first }: { first: number }): JSX.Element {
  return (
    <div class="days weekdays" aria-hidden="true">
      {daysFrom(first, 7).map((day) => (
        <span key={day}>{dateOf(day, { weekday: "narrow" })}</span>
      ))}
    </div>
  );
}

function DayButton({ view, onChoose, day }: Props & { day: number }): JSX.Element {
  const { mark, done = 0 } = view.calendar.find((marked) => marked.day === day) ?? {};
  const date = dateOf(day);
  const label = mark
    ? t("today.day.played", { date, mark: t(`today.mark.${mark}`), done, total: puzzles.length })
    : t("today.day.notPlayed", { date });
  return (
    <button
      type="button"
      class={`day ${mark ?? ""}`}
      aria-label={label}
      aria-current={day === view.day ? "date" : undefined}
      disabled={day > view.today || day < 0}
      onClick={() => onChoose(day)}
    >
      {startOf(day).getUTCDate()}
      <span class="pips">
        {puzzles.map(({ game }, i) => (
          <i key={game} class={i < done ? "done" : undefined} />
        ))}
      </span>
    </button>
  );
}

/** Shows the last seven days, or the week around the chosen day if that is earlier. */
export function Week(props: Props): JSX.Element {
  const { today, day: chosen } = props.view;
  const first = chosen > today - 7 ? today - 6 : chosen - 3;
  return (
    <div>
      <Weekdays first={first} />
      <div class="days">
        {daysFrom(first, 7).map((day) => (
          <DayButton key={day} day={day} {...props} />
        ))}
      </div>
    </div>
  );
}

function firstOfMonth(day: number): number {
  return day + 1 - startOf(day).getUTCDate();
}

/** Shows a month, with the key to its colours. `children` go under the key. */
export function Month({ children, ...props }: RenderableProps<Props>): JSX.Element {
  const [first, setFirst] = useState(firstOfMonth(props.view.day));
  const next = firstOfMonth(first + 31);
  const monday = first - ((startOf(first).getUTCDay() + 6) % 7);
  return (
    <div class="month">
      <div class="month-head">
        <BareButton
          icon={ChevronLeft}
          label={t("today.month.previous")}
          repeats
          disabled={first <= 0}
          onClick={() => setFirst(firstOfMonth(first - 1))}
        />
        <h3 aria-live="polite">{dateOf(first, { month: "long", year: "numeric" })}</h3>
        <BareButton
          icon={ChevronRight}
          label={t("today.month.next")}
          repeats
          disabled={next > props.view.today}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="month-days">
        <Weekdays first={monday} />
        <div class="days">
          {daysFrom(monday, next - monday).map((day) =>
            day < first ? <span key={day} /> : <DayButton key={day} day={day} {...props} />,
          )}
        </div>
      </div>
      <ul class="day-key">
        {CREDITS.map((mark) => (
          <li key={mark}>
            <i class={`day ${mark}`} /> {t(`today.mark.${mark}`)}
          </li>
        ))}
      </ul>
      <div class="month-foot">
        <p class="about">{t("today.streak.rules")}</p>
        {children}
      </div>
    </div>
  );
}
