import type { Act, Remark, Review } from "@core/expedition";
import {
  Check,
  ChevronLeft,
  ChevronRight,
  Flag,
  RotateCcw,
  SearchCheck,
  Undo2,
} from "lucide-preact";
import type { ComponentProps, JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import type { Frame } from "../frame";
import { MainButton } from "../panels/deck-buttons";
import { PromptBox } from "../panels/prompt-box";
import { Stat, StatsPlate } from "../panels/stats-plate";
import type { Coach } from "./coach";
import { Whereabouts } from "./hint";
import "./review.css";

type Parts = Pick<ComponentProps<typeof Frame>, "stats" | "strata" | "prompt" | "deck">;

/** What stands round the board while a review is open. */
export function reviewParts(coach: Coach, width: number): Parts | undefined {
  const [review, remark] = [coach.review.value, coach.remark.value];
  if (!review || !remark) return undefined;
  const headline = (
    <>
      {headlineOf(remark)}
      <Whereabouts move={remark.best.move} width={width} />
    </>
  );
  return {
    stats: <Summary review={review} />,
    strata: <Timeline coach={coach} review={review} />,
    prompt: <PromptBox headline={headline} detail={remark.best.reason} />,
    deck: <Controls coach={coach} review={review} />,
  };
}

export function ReviewButton({ coach }: { coach: Coach }): JSX.Element {
  return (
    <IconButton
      icon={SearchCheck}
      label="Review"
      tip="See each dig beside the best one"
      hotkey="V"
      onClick={coach.ask}
    />
  );
}

export function StopPracticeButton({ coach }: { coach: Coach }): JSX.Element {
  const stop = (): void => coach.stopPractice();
  return (
    <IconButton once icon={Undo2} label="Stop" tip="Back to the review" hotkey="V" onClick={stop} />
  );
}

function isSlip({ grade }: Remark): boolean {
  return grade === "slip" || grade === "blunder";
}

/** A find against the odds, or a miss against them. */
function luckOf({ chance, found }: Remark): "lucky" | "unlucky" | undefined {
  if (chance === null || found === chance >= 0.5) return undefined;
  return found ? "lucky" : "unlucky";
}

const rivals: Record<Act, string> = {
  dig: "★ was better",
  drop: "drop at ★",
  scan: "scan ★",
  core: "core ★",
  charge: "blast ★",
  dowse: "use the rod at ★",
  climb: "climb",
  leave: "time to leave",
};

function headlineOf(remark: Remark): string {
  const { grade, best } = remark;
  const luck = luckOf(remark);
  if (grade === "best")
    return `Best move${luck ? (luck === "lucky" ? ", and lucky" : ", but unlucky") : ""}`;
  const name = grade === "good" ? "Good" : luck === "lucky" ? `Lucky ${grade}` : `A ${grade}`;
  return `${name}: ${rivals[best.move.act]}`;
}

function Summary({ review }: { review: Review }): JSX.Element {
  const { remarks, soundMoves, loss, finds, expected } = review;
  const luck = Math.round(10 * (finds - expected)) / 10;
  return (
    <StatsPlate label="Review">
      <Stat label="Good moves" value={`${soundMoves}/${remarks.length}`} />
      <Stat label="Digs wasted" value={loss.toFixed(1)} />
      <Stat label="Luck" value={`${luck < 0 ? "−" : "+"}${Math.abs(luck).toFixed(1)} finds`} />
    </StatsPlate>
  );
}

interface Props {
  coach: Coach;
  review: Review;
}

/** A bar for each move, with a dot if it found pebble. A slider lies over them. */
function Timeline({ coach, review: { remarks } }: Props): JSX.Element {
  const step = coach.step.value;
  return (
    <div class="remarks">
      {remarks.map(({ index, grade, found }, i) => (
        <span key={index} class={`${grade}${found ? " found" : ""}${i === step ? " shown" : ""}`} />
      ))}
      <input
        type="range"
        min={0}
        max={remarks.length - 1}
        value={step}
        aria-label="Timeline"
        aria-valuetext={`Move ${step + 1} of ${remarks.length}`}
        onInput={({ currentTarget }) => {
          coach.step.value = currentTarget.valueAsNumber;
        }}
      />
    </div>
  );
}

function Controls({ coach, review: { remarks } }: Props): JSX.Element {
  const step = coach.step.value;
  const goTo = (to: number) => (): void => {
    if (remarks[to]) coach.step.value = to;
  };
  const later = remarks.findIndex((remark, i) => i > step && isSlip(remark));
  const slip = later < 0 ? remarks.findIndex(isSlip) : later;
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Back"
        hotkey=","
        disabled={step === 0}
        onClick={goTo(step - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next"
        hotkey="."
        disabled={step + 1 === remarks.length}
        onClick={goTo(step + 1)}
      />
      <IconButton
        icon={Flag}
        label="Slip"
        tip="Go to the next slip"
        hotkey="F"
        disabled={slip < 0}
        onClick={goTo(slip)}
      />
      <IconButton
        icon={RotateCcw}
        label="Retry"
        tip="Practise from this move"
        hotkey="R"
        onClick={() => coach.retry()}
      />
      <MainButton
        once
        primary
        icon={Check}
        keys={["v", "escape"]}
        onClick={() => coach.closeReview()}
      >
        Done
      </MainButton>
    </>
  );
}
