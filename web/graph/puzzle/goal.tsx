import type { Goal } from "@core/graph";
import { Star, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { countOf } from "../../shell/words";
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

/** Where the player is, and how they are doing. */
export function GoalBar({ goal }: { goal: Goal }): JSX.Element {
  const { level, frontier, beacons, cost } = goal;
  return (
    <section class="goal" aria-label="Goal">
      <h2>
        {level?.number && <span class="level-number">{level.number}</span>}{" "}
        {level?.name ?? "Frontier"}
      </h2>
      <span class="tag">
        <Sun size={15} aria-hidden /> {beacons.filter(({ isLit, isFed }) => isLit && isFed).length}/
        {beacons.length} lit
      </span>
      <span class="tag">
        {frontier ? `Best ${frontier.best}` : `Cost ${cost}`}
        {level?.starCosts && level.starCosts.three > 0 && (
          <>
            {" · "}
            <Stars count={3} size={11} /> at {level.starCosts.three}
          </>
        )}
      </span>
    </section>
  );
}
