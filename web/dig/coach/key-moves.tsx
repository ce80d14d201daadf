import type { Review } from "@core/expedition";
import { Sparkles, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import type { Coach } from "./coach";
import "./key-moves.css";

interface Props {
  coach: Coach;
  review: Review;
}

/** Shows a button for each of the moves that mattered most. */
export function KeyMoves({ coach, review: { moves, keyMoves } }: Props): JSX.Element {
  const step = coach.step.value;
  const next = keyMoves[(keyMoves.indexOf(step) + 1) % keyMoves.length] ?? step;
  useHotkeys({ f: () => coach.goTo(next) });
  return (
    <fieldset class="key-moves" aria-label={t("dig.review.keyMoves")}>
      {keyMoves.map((place) => {
        const grade = moves[place]?.grade ?? "best";
        const Icon = grade === "slip" || grade === "blunder" ? TriangleAlert : Sparkles;
        return (
          <button
            key={place}
            type="button"
            class={`button ${grade}`}
            aria-pressed={place === step}
            onClick={() => coach.goTo(place)}
          >
            <span>
              <Icon size={15} strokeWidth={2.5} aria-hidden />
              {t("dig.review.move", { move: place + 1 })}
            </span>{" "}
            <small>{t(`dig.review.keyMove.${grade}`)}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
