import type { JSX } from "preact";
import { t } from "../../shell/messages";
import "./move-slider.css";

interface Props {
  step: number;
  moves: number;
  onStep: (step: number) => void;
}

/** An invisible slider that covers a row of bars: one for each move, and one for the end. */
export function MoveSlider({ step, moves, onStep }: Props): JSX.Element {
  return (
    <input
      type="range"
      class="move-slider"
      style={{ "--stops": moves + 1 }}
      min={0}
      max={moves}
      value={step}
      aria-label={t("spill.review.timeline")}
      aria-valuetext={
        step === moves
          ? t("spill.review.end")
          : t("spill.review.position", { move: step + 1, moves })
      }
      onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
    />
  );
}
