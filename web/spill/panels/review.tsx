import type { ReviewView } from "@core/spill";
import { Flag, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../shell/ui/button";
import { paintsOf } from "../board/director";
import type { Store } from "../store";
import { Playback } from "./playback";
import "./review.css";

interface Props {
  store: Store;
  review: ReviewView;
}

/** A bar for each move, with a flag on those that lost a step. A slider lies over them. */
export function Timeline({ store, review: { step, moves, verdicts } }: Props): JSX.Element {
  const paints = paintsOf(store.now.value);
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
  const { step, moves, verdicts, isDone } = review;
  const show = (to: number): void => void store.send("showReview", { step: to });
  const later = verdicts.indexOf("lost", step + 1);
  const slip = later < 0 ? verdicts.indexOf("lost") : later;

  // A review opens at the end of the game. Once it is worked out, it jumps to the first slip.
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
        disabled={isAtEnd}
        onClick={() => store.send("retry", { kept: step })}
      />
    </Playback>
  );
}
