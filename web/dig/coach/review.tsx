import type { MoveKind, MoveReview, Review } from "@core/expedition";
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
import type { Frame } from "../round/frame";
import { MainButton } from "../round/main-button";
import { PromptBox } from "../round/prompt-box";
import { Stat, StatsPlate } from "../round/stats-plate";
import type { Coach } from "./coach";
import { MoveLocation } from "./hint";
import "./review.css";

type FrameParts = Pick<ComponentProps<typeof Frame>, "stats" | "sideView" | "prompt" | "toolbar">;

/** Returns the parts of the screen that a review replaces, or nothing if no review is open. */
export function reviewParts(coach: Coach, width: number): FrameParts | undefined {
  const [review, move] = [coach.review.value, coach.reviewedMove.value];
  if (!review || !move) return undefined;
  const headline = (
    <>
      {headlineOf(move)}
      <MoveLocation move={move.best.move} width={width} />
    </>
  );
  return {
    stats: <Summary review={review} />,
    sideView: <Timeline coach={coach} review={review} />,
    prompt: <PromptBox headline={headline} detail={move.best.reason} />,
    toolbar: <Controls coach={coach} review={review} />,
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
    <IconButton icon={Undo2} label="Stop" tip="Back to the review" hotkey="V" onClick={stop} />
  );
}

function isMistake({ grade }: MoveReview): boolean {
  return grade === "slip" || grade === "blunder";
}

/**
 * A move is lucky if it found pebble at odds below 50%, and unlucky if it missed at better odds.
 */
function luckOf({ chance, found }: MoveReview): "lucky" | "unlucky" | undefined {
  if (chance === null || found === chance >= 0.5) return undefined;
  return found ? "lucky" : "unlucky";
}

const betterMoves: Record<MoveKind, string> = {
  dig: "★ was better",
  drop: "drop at ★",
  scan: "scan ★",
  core: "core ★",
  charge: "blast ★",
  dowse: "use the rod at ★",
  climb: "climb",
  leave: "time to leave",
};

function headlineOf(move: MoveReview): string {
  const { grade, best } = move;
  const luck = luckOf(move);
  if (grade === "best")
    return `Best move${luck ? (luck === "lucky" ? ", and lucky" : ", but unlucky") : ""}`;
  const name = grade === "good" ? "Good" : luck === "lucky" ? `Lucky ${grade}` : `A ${grade}`;
  return `${name}: ${betterMoves[best.move.act]}`;
}

function Summary({ review }: { review: Review }): JSX.Element {
  const { moves, goodMoves, loss, finds, expected } = review;
  const luck = Math.round(10 * (finds - expected)) / 10;
  return (
    <StatsPlate label="Review">
      <Stat label="Good moves" value={`${goodMoves}/${moves.length}`} />
      <Stat label="Digs wasted" value={loss.toFixed(1)} />
      <Stat label="Luck" value={`${luck < 0 ? "−" : "+"}${Math.abs(luck).toFixed(1)} finds`} />
    </StatsPlate>
  );
}

interface Props {
  coach: Coach;
  review: Review;
}

/**
 * Shows a bar for each move, with a dot if the move found pebble. An invisible slider over the bars
 * selects a move.
 */
function Timeline({ coach, review: { moves } }: Props): JSX.Element {
  const step = coach.step.value;
  return (
    <div class="timeline">
      {moves.map(({ index, grade, found }, i) => (
        <span key={index} class={`${grade}${found ? " found" : ""}${i === step ? " shown" : ""}`} />
      ))}
      <input
        type="range"
        min={0}
        max={moves.length - 1}
        value={step}
        aria-label="Timeline"
        aria-valuetext={`Move ${step + 1} of ${moves.length}`}
        onInput={({ currentTarget }) => {
          coach.step.value = currentTarget.valueAsNumber;
        }}
      />
    </div>
  );
}

function Controls({ coach, review: { moves } }: Props): JSX.Element {
  const step = coach.step.value;
  const goTo = (to: number) => (): void => {
    if (moves[to]) coach.step.value = to;
  };
  const later = moves.findIndex((move, i) => i > step && isMistake(move));
  const slip = later < 0 ? moves.findIndex(isMistake) : later;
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
        disabled={step + 1 === moves.length}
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
        onClick={() => coach.startPractice()}
      />
      <MainButton primary icon={Check} keys={["v", "escape"]} onClick={() => coach.closeReview()}>
        Done
      </MainButton>
    </>
  );
}
