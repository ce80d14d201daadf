import type { MoveReview, Review } from "@core/expedition";
import {
  Check,
  ChevronLeft,
  ChevronRight,
  Percent,
  RotateCcw,
  SearchCheck,
  Undo2,
} from "lucide-preact";
import type { ComponentProps, JSX } from "preact";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { exact } from "../numbers";
import type { Frame } from "../round/frame";
import { KeyedPicture } from "../round/keyed-picture";
import { MainButton } from "../round/main-button";
import { PromptBox } from "../round/prompt-box";
import { Stat, StatsPlate } from "../round/stats-plate";
import type { Coach } from "./coach";
import { MoveLocation } from "./hint";
import { KeyMoves } from "./key-moves";
import "./review.css";

/** Luck is average, or slight, if the finds are within this many of those expected. */
const AVERAGE_LUCK_FINDS = 0.5;
const SLIGHT_LUCK_FINDS = 2;

type FrameParts = Pick<ComponentProps<typeof Frame>, "stats" | "sideView" | "prompt" | "toolbar">;

/** Returns the parts of the screen that a review replaces, or nothing if no review is open. */
export function reviewParts(coach: Coach, width: number): FrameParts | undefined {
  const [review, move] = [coach.review.value, coach.reviewedMove.value];
  if (!review || !move) return undefined;
  const headline = (
    <>
      {headlineOf(move)} <MoveLocation move={move.best.move} width={width} />
    </>
  );
  return {
    stats: <Summary review={review} />,
    sideView: (
      <div class="review-moves">
        <KeyMoves {...{ coach, review }} />
        <Timeline {...{ coach, review }} />
      </div>
    ),
    prompt: <PromptBox headline={headline} detail={textOf(move.best.reason)} />,
    toolbar: <Controls coach={coach} review={review} />,
  };
}

export function ReviewButton({ coach }: { coach: Coach }): JSX.Element {
  return (
    <IconButton
      icon={SearchCheck}
      label={t("dig.button.review")}
      tip={t("dig.button.review.tip")}
      hotkey="V"
      onClick={coach.ask}
    />
  );
}

export function StopPracticeButton({ coach }: { coach: Coach }): JSX.Element {
  const stop = (): void => coach.stopPractice();
  return (
    <IconButton
      icon={Undo2}
      label={t("dig.button.stopPractice")}
      tip={t("dig.button.backToReview")}
      hotkey="V"
      onClick={stop}
    />
  );
}

/** A move is lucky if it found pebbles against the odds, and unlucky if it missed despite them. */
function headlineOf({ grade, best, chance, found }: MoveReview): string {
  if (grade !== "best") {
    return `${t(`dig.review.grade.${grade}`)} ${t(`dig.review.better.${best.move.act}`)}`;
  }
  if (chance === null || found === chance >= 0.5) return t("dig.review.best");
  return t(found ? "dig.review.bestAndLucky" : "dig.review.bestButUnlucky");
}

/** Describes how many more or fewer finds there were than the moves' chances promised. */
function describeLuck({ finds, expected }: Review): string {
  const difference = Math.abs(finds - expected);
  if (difference < AVERAGE_LUCK_FINDS) return t("dig.review.luck.average");
  const isSlight = difference < SLIGHT_LUCK_FINDS;
  return t(finds > expected ? "dig.review.luck.lucky" : "dig.review.luck.unlucky", { isSlight });
}

function Summary({ review }: { review: Review }): JSX.Element {
  const { moves, goodMoves, loss } = review;
  return (
    <StatsPlate label={t("dig.button.review")}>
      <Stat label={t("dig.review.goodMoves")} value={`${goodMoves}/${moves.length}`} />
      <Stat label={t("dig.review.wasted")} value={exact(Math.round(loss))} />
      <Stat label={t("dig.review.luck")} value={describeLuck(review)} />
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
  const place = t("dig.review.moveOf", { move: step + 1, moves: moves.length });
  const entries = [
    { swatch: "grade slip", text: t("dig.review.key.slip") },
    { swatch: "find-dot", text: t("dig.review.key.found") },
    { swatch: "odds-stripes", text: t("dig.review.key.odds") },
  ];
  return (
    <KeyedPicture title={place} entries={entries}>
      <div class="timeline">
        {moves.map(({ index, grade, found }, i) => (
          <span
            key={index}
            class={`grade ${grade}${found ? " found" : ""}${i === step ? " shown" : ""}`}
          />
        ))}
        <input
          type="range"
          min={0}
          max={moves.length - 1}
          value={step}
          aria-label={t("dig.review.timeline")}
          aria-valuetext={place}
          onInput={({ currentTarget }) => coach.goTo(currentTarget.valueAsNumber)}
        />
      </div>
    </KeyedPicture>
  );
}

function Controls({ coach, review: { moves } }: Props): JSX.Element {
  const step = coach.step.value;
  const { showsNumbers } = coach;
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label={t("dig.review.back")}
        repeats
        hotkey=","
        disabled={step === 0}
        onClick={() => coach.goTo(step - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label={t("dig.review.next")}
        repeats
        hotkey="."
        disabled={step + 1 === moves.length}
        onClick={() => coach.goTo(step + 1)}
      />
      <IconButton
        icon={Percent}
        label={t("dig.review.odds")}
        tip={t("dig.review.odds.tip")}
        hotkey="O"
        pressed={showsNumbers.value}
        onClick={() => {
          showsNumbers.value = !showsNumbers.value;
        }}
      />
      <IconButton
        icon={RotateCcw}
        label={t("dig.review.retry")}
        tip={t("dig.review.retry.tip")}
        hotkey="R"
        onClick={() => coach.startPractice()}
      />
      <MainButton primary icon={Check} keys={["v", "escape"]} onClick={() => coach.closeReview()}>
        {t("dig.review.done")}
      </MainButton>
    </>
  );
}
