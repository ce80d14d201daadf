import type { ReviewView } from "@core/spill";
import { Flag, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../shell/ui/button";
import { paintsOf } from "../board/transitions";
import type { Store } from "../store";
import { Playback } from "./playback";
import "./review.css";

interface Props {
  store: Store;
  review: ReviewView;
}

/**
 * Charts how long the game would be with best play from each position. The line drops at each
 * mistake.
 */
function GameLengthChart({ store, review: { outlooks } }: Props): JSX.Element {
  const { limit } = store.now.value.game;
  const known = outlooks.filter((length) => length !== null);
  const least = Math.min(...known);
  const range = Math.max(...known, limit ?? 0, least + 1) + 2 - least;
  const y = (length: number): number => 2 + (26 * (length - least)) / range;
  const steps = outlooks.flatMap((length, i) =>
    length === null
      ? []
      : [
          `${i === 0 ? 0 : i - 0.5},${y(length)}`,
          `${i + 1 === outlooks.length ? i + 1 : i + 0.5},${y(length)}`,
        ],
  );
  return (
    <div class="outlook" aria-hidden="true">
      <svg viewBox={`0 0 ${outlooks.length} 30`} preserveAspectRatio="none" aria-hidden="true">
        {limit !== null && <rect y={y(limit + 0.5)} width="100%" height={30 - y(limit + 0.5)} />}
        <polyline points={steps.join(" ")} />
      </svg>
      {limit !== null && Math.max(...known) > limit && (
        <span>In the red, you could no longer win</span>
      )}
    </div>
  );
}

/**
 * Shows a bar for each move, with a flag on each mistake. An invisible slider on top selects a
 * move.
 */
export function Timeline({ store, review }: Props): JSX.Element {
  const { step, moves, verdicts } = review;
  const paints = paintsOf(store.now.value);
  return (
    <div class="timeline" style={{ "--stops": moves.length + 1 }}>
      <GameLengthChart store={store} review={review} />
      {moves.map((color, i) => (
        <span
          key={i}
          class={`bar ${verdicts[i]}${i === step ? " shown" : ""}`}
          style={{ "--paint": paints[color]?.css }}
        >
          {verdicts[i] === "lost" && <Flag fill="currentColor" aria-hidden />}
        </span>
      ))}
      <span class={step === moves.length ? "bar end shown" : "bar end"} />
      <input
        type="range"
        min={0}
        max={moves.length}
        value={step}
        aria-label="Timeline"
        aria-valuetext={step < moves.length ? `Move ${step + 1} of ${moves.length}` : "The end"}
        onInput={(event) => store.send("showReview", { step: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}

export function ReviewTools({ store, review }: Props): JSX.Element {
  const { step, moves, verdicts, isDone, canRetry } = review;
  const show = (to: number): void => void store.send("showReview", { step: to });
  const later = verdicts.indexOf("lost", step + 1);
  const slip = later < 0 ? verdicts.indexOf("lost") : later;

  // A review opens at the end of the game. When its analysis finishes, jump to the first mistake.
  const isAtEnd = step === moves.length;
  useLayoutEffect(() => {
    if (isDone && isAtEnd && slip >= 0) show(slip);
  }, [isDone]);

  return (
    <Playback store={store} kind="review" line={review} onStep={show}>
      <IconButton
        icon={Flag}
        label="Next slip"
        tip="Go to the next move that lost a step"
        hotkey="F"
        disabled={slip < 0}
        onClick={() => show(slip)}
      />
      <IconButton
        icon={RotateCcw}
        label="Retry from here"
        hotkey="R"
        disabled={!canRetry}
        onClick={() => store.send("retry", { kept: step })}
      />
    </Playback>
  );
}
