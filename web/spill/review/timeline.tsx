import type { ReviewView } from "@core/spill";
import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import type { Paint } from "../schemes";
import { MoveSlider } from "./move-slider";

interface Props {
  review: ReviewView;
  paints: Paint[];
  onStep: (step: number) => void;
}

/** A bar for each move, with a flag on each mistake. An invisible slider on top selects a move. */
export function Timeline({
  review: { step, moves, verdicts },
  paints,
  onStep,
}: Props): JSX.Element {
  const isAtEnd = step === moves.length;
  return (
    <div class="timeline" style={{ "--stops": moves.length + 1 }}>
      {moves.map((color, i) => (
        <span
          key={i}
          class={`bar ${verdicts[i]}${i === step ? " shown" : ""}`}
          style={{ "--paint": paints[color]?.css }}
        >
          {verdicts[i] === "lost" && <Flag fill="currentColor" aria-hidden />}
        </span>
      ))}
      <span class={isAtEnd ? "bar end shown" : "bar end"} />
      <MoveSlider step={step} moves={moves.length} onStep={onStep} />
    </div>
  );
}
