import { Star, Sun } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { countOf } from "../../shell/words";
import type { WorldView } from "../store";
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

/** Shows what a number would become after the edit that the player is about to make. */
export function NextValue({ now, next = now }: { now: number; next?: number }): JSX.Element | null {
  return next === now ? null : <ins>→{next}</ins>;
}

interface Props {
  view: WorldView;
  title: ComponentChildren;
  children: ComponentChildren;
}

/** The bar above the map, with the title, the number of lit beacons and the mode's own figures. */
export function GoalBar({ view: { beacons, editPreview }, title, children }: Props): JSX.Element {
  const lit = beacons.filter(({ isLit, isFed }) => isLit && isFed).length;
  return (
    <section class="goal" aria-label="Goal">
      <h2>{title}</h2>
      <span class="tag">
        <Sun size={15} aria-hidden /> {lit}
        <NextValue now={lit} next={editPreview?.fed} />/{beacons.length} lit
      </span>
      {children}
    </section>
  );
}
