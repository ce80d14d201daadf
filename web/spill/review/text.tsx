import type { ReviewView } from "@core/spill";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { colorName, movesShown, paintsOf } from "../board/transitions";
import { lessonText } from "../panels/lesson-text";
import { TwoLineMessage } from "../panels/message";
import type { GameSnapshot } from "../store";

/** The verdict on the move that the review is at, or a summary at the end of the game. */
export function ReviewText({
  review,
  snapshot,
}: {
  review: ReviewView;
  snapshot: GameSnapshot;
}): JSX.Element {
  const [first, second] = linesOf(review, snapshot);
  return <TwoLineMessage first={first}>{second}</TwoLineMessage>;
}

function linesOf(review: ReviewView, snapshot: GameSnapshot): [string, string?] {
  const { step, lesson, better, isDone } = review;
  const verdict = review.verdicts[step];
  if (!verdict) return summaryOf(review);

  const played = { move: step + 1, color: colorName(snapshot, review.moves[step]) };
  if (verdict === "best") return [t("spill.review.best", played)];
  if (verdict === "unproved") {
    return [
      t("spill.review.unknown", played),
      t(isDone ? "spill.review.unknown.why" : "spill.review.checking"),
    ];
  }
  const title = t(
    step === review.losingMove ? "spill.review.fatal" : "spill.review.mistake",
    played,
  );
  if (!lesson) return [title];
  return better.step === better.moves.length
    ? [title, t("spill.review.betterEnd", { moves: movesShown(snapshot.game) })]
    : [title, lessonText(lesson, better.moves, paintsOf(snapshot))];
}

function summaryOf({ verdicts, isDone }: ReviewView): [string, string?] {
  if (!isDone) return [t("spill.review.checking")];
  const count = verdicts.filter((verdict) => verdict === "lost").length;
  const caveat = verdicts.includes("unproved") ? t("spill.review.tooHard") : undefined;
  if (count > 0) return [t("spill.review.count", { count }), caveat ?? t("spill.review.each")];
  return [t(caveat ? "spill.review.noneProved" : "spill.review.allBest"), caveat];
}
