import type { DayView, Goal } from "@core/graph";
import { Gift, Star, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { dailyTitle, friendsScore } from "../../shell/today/link";
import { countOf } from "../../shell/words";
import { clock } from "../numbers";
import "./goal.css";

export function Stars({ count, size = 16 }: { count: number; size?: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={countOf(count, "star")}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} class={star <= count ? "earned" : undefined} aria-hidden />
      ))}
    </span>
  );
}

/** What a figure would become, if the pointer did what it is about to. */
function Next({ now, next = now }: { now: number; next: number | undefined }): JSX.Element | null {
  return next === now ? null : <ins>→{next}</ins>;
}

/** Where the player is, and how they are doing. */
export function GoalBar({ goal, daily }: { goal: Goal; daily: DayView | null }): JSX.Element {
  const { level, frontier, run, beacons, cost, outlook } = goal;
  const lit = beacons.filter(({ isLit, isFed }) => isLit && isFed).length;
  const name = level?.name ?? (run?.isCalm ? "Calm" : run?.day ? "Daily map" : "Frontier");
  const toBeat = daily ? friendsScore("graph", daily.day) : undefined;
  return (
    <section class="goal" aria-label="Goal">
      <h2>
        {level?.number && <span class="level-number">{level.number}</span>}{" "}
        {daily ? dailyTitle(daily) : name}
      </h2>
      <span class="tag">
        <Sun size={15} aria-hidden /> {lit}
        <Next now={lit} next={outlook?.fed} />/{beacons.length} lit
      </span>
      <span class="tag">
        {run ? `Score ${run.score}` : frontier ? `Best ${frontier.best}` : `Cost ${cost}`}
        {level && <Next now={cost} next={outlook?.cost} />}
        {toBeat !== undefined && ` · to beat: ${toBeat}`}
        {toBeat === undefined && level?.starCosts && level.starCosts.three > 0 && (
          <>
            {" · "}
            <Stars count={3} size={11} /> at {level.starCosts.three}
          </>
        )}
      </span>
      {run?.nextMilestone && !run.isLost && (
        <span class="tag" title="Until the next milestone">
          <Gift size={15} aria-label="Next milestone in" role="img" /> {clock(run.nextMilestone)}
        </span>
      )}
    </section>
  );
}
