import type { BoardWithSolutionView } from "@core/solver";
import { Check, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { reveal } from "../../shell/ui/fields";
import { INK, textColorOn } from "../schemes";

interface Props {
  job: BoardWithSolutionView;
  moves: number[];
  onStep: (step: number) => void;
}

/**
 * A large button that shows the colour to tap in the other app. Pressing it shows the next step.
 */
export function NextStepButton({ job: { step, paints }, moves, onStep }: Props): JSX.Element {
  const next = (): void => onStep(step + 1);
  useHotkeys({ arrowright: next, space: next }, { flashes: true });
  const paint = paints[moves[step] ?? -1];
  if (!paint) {
    return (
      <p class="big-step" role="status">
        <Check aria-hidden /> <strong>{t("solver.step.finished", { moves: moves.length })}</strong>
      </p>
    );
  }
  return (
    <button
      type="button"
      class="button big-step"
      aria-live="polite"
      style={{ backgroundColor: paint.css, color: textColorOn(paint.css) }}
      onClick={next}
    >
      <span>{t("solver.step.number", { step: step + 1, steps: moves.length })}</span>{" "}
      <strong>{paint.name}</strong>{" "}
      <span class="next-step">
        {t("solver.step.next")} <ChevronRight size="1.2em" strokeWidth={3} aria-hidden />
      </span>
    </button>
  );
}

export function StepList({ job: { step, paints }, moves }: Omit<Props, "onStep">): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <ol class="all-steps" aria-label={t("solver.step.all")} tabIndex={0}>
      {moves.map((color, i) => {
        const css = paints[color]?.css ?? INK;
        return (
          <li
            key={i}
            ref={i === step ? reveal : undefined}
            class={i < step ? "done" : undefined}
            aria-current={i === step ? "step" : undefined}
            aria-label={paints[color]?.name}
            style={{ backgroundColor: css, color: textColorOn(css) }}
          >
            {i + 1}
          </li>
        );
      })}
    </ol>
  );
}
