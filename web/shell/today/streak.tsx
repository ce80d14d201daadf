import type { TodayView } from "@core/saves";
import fire from "@pictures/fire";
import type { JSX } from "preact";
import { t } from "../messages";
import { Picture } from "../ui/picture";
import "./streak.css";

/** The streak's flame, which is grey while there is no streak. */
export function Flame({ streak }: { streak: number }): JSX.Element {
  return (
    <span class={streak > 0 ? "flame" : "flame unlit"}>
      <Picture art={fire} />
    </span>
  );
}

/** The length of the streak, and of the best one if that was longer. */
export function StreakLength({
  streak,
  bestStreak,
}: Pick<TodayView, "streak" | "bestStreak">): JSX.Element {
  return (
    <>
      {t("today.streak.length", { days: streak })}{" "}
      {bestStreak > streak && (
        <span class="tag">{t("today.streak.best", { days: bestStreak })}</span>
      )}
    </>
  );
}
