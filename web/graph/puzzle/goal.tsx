import { Star } from "lucide-preact";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { rich, t } from "../../shell/messages";
import { BuildingIcon } from "../pictures/building";
import type { WorldView } from "../store";
import "./goal.css";

export function Stars({ count, size = 16 }: { count: number; size?: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("graph.goal.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} class={star <= count ? "earned" : undefined} aria-hidden />
      ))}
    </span>
  );
}

/** Shows a number, and what it would become after the edit that the player is about to make. */
export function withPreview(now: number, next = now): ComponentChildren {
  return next === now ? now : <ins>{t("graph.goal.change", { now, next })}</ins>;
}

/** The bar above the map, with the number of lit beacons and the mode's own figures. */
export function GoalBar({ view, children }: RenderableProps<{ view: WorldView }>): JSX.Element {
  const total = view.beacons.length;
  const lit = view.beacons.filter(({ isLit, isFed }) => isLit && isFed).length;
  return (
    <section class="goal" aria-label={t("graph.goal")}>
      <span class="tag">
        <BuildingIcon kind="beacon" isDark={lit < total} />
        <span>
          {rich("graph.goal.lit", { lit: withPreview(lit, view.editPreview?.fed), total })}
        </span>
      </span>
      {children}
    </section>
  );
}
