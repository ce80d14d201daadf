import type { FinishFeasibility, HintView, MoveAdvice, ReviewView } from "@core/spill";
import { Check, Ellipsis, type LucideIcon, X } from "lucide-preact";
import type { JSX } from "preact";
import { countOf } from "../../shell/words";
import { paintsOf } from "../board/transitions";
import type { GameSnapshot } from "../store";
import "./coach.css";
import { lessonText } from "./lesson-text";
import { TwoLineMessage } from "./message";
import { ResultSummary } from "./result";

/** The two lines of text near the board, which show the rules, a hint, the result or the review. */
export function Coach({ snapshot }: { snapshot: GameSnapshot }): JSX.Element {
  return (
    <div class="coach" role="status">
      <CoachText snapshot={snapshot} />
    </div>
  );
}

function CoachText({ snapshot }: { snapshot: GameSnapshot }): JSX.Element {
  const { game, taught, tiles, live } = snapshot;
  if (game.review) return <ReviewLines review={game.review} snapshot={snapshot} />;
  if (game.solution) {
    const { step, moves } = game.solution;
    return (
      <TwoLineMessage first={game.par?.proven ? "A shortest solution" : "The best known solution"}>
        Move {step} of {moves.length}
        {step > 0 && `: ${nameOf(snapshot, moves[step - 1])}`}
      </TwoLineMessage>
    );
  }
  if (game.status !== "playing") return <ResultSummary snapshot={snapshot} />;
  if (game.hint) return <HintLines hint={game.hint} snapshot={snapshot} />;
  if (game.wantsHint) return <TwoLineMessage first="Looking for the best move…" />;
  if (game.moves === 0 || (!taught && !live)) return <Goal snapshot={snapshot} />;
  return (
    <TwoLineMessage first={`${countOf(tiles.size - game.owned, "square")} to go`}>
      {live ? (
        <>
          <FeasibilityTag goal="Par" outlook={live.par} />{" "}
          {live.win && <FeasibilityTag goal="Win" outlook={live.win} />}
        </>
      ) : (
        `${countOf(game.moves, "move")} made`
      )}
    </TwoLineMessage>
  );
}

function Goal({
  snapshot: { game, mode, ladder, taught },
}: {
  snapshot: GameSnapshot;
}): JSX.Element {
  if (game.limitAsked !== null) {
    return (
      <TwoLineMessage first={`Make the board one colour in ${countOf(game.limit ?? 0, "move")}.`}>
        The limit was raised, as nobody could do it in {game.limitAsked}.
      </TwoLineMessage>
    );
  }
  const lines = mode === "ladder" && taught ? ladder.rungs[ladder.rung]?.lines : undefined;
  return (
    <TwoLineMessage
      first={`Make the board one colour${game.limit ? ` in ${countOf(game.limit, "move")}` : ""}.`}
    >
      {lines
        ? `${lines === 1 ? "Just one way does" : `${lines} ways do`} it. The biggest grab is a trap.`
        : "Pick a colour that touches the outlined patch."}
    </TwoLineMessage>
  );
}

const outlooks: Record<FinishFeasibility, [icon: LucideIcon, words: string]> = {
  inReach: [Check, "in reach"],
  outOfReach: [X, "out of reach"],
  unproved: [Ellipsis, "in doubt"],
  pending: [Ellipsis, ""],
};

function FeasibilityTag({
  goal,
  outlook,
}: {
  goal: string;
  outlook: FinishFeasibility;
}): JSX.Element {
  const [Icon, words] = outlooks[outlook];
  return (
    <span class={`tag ${outlook}`}>
      <Icon size="1.1em" strokeWidth={3} aria-hidden />
      {goal} {words}
    </span>
  );
}

function nameOf(snapshot: GameSnapshot, color: number | undefined): string {
  return paintsOf(snapshot)[color ?? 0]?.name ?? "";
}

/** Returns the reason for a hint as a phrase that follows "It", if there is a simple reason. */
function reasonFor(
  { reason, color, setUp }: MoveAdvice,
  snapshot: GameSnapshot,
): string | undefined {
  return {
    floods: "floods the board",
    finishes: `finishes ${nameOf(snapshot, color)}`,
    setsUp: `brings the last of ${nameOf(snapshot, setUp)} into reach`,
    nears: "heads for the farthest squares",
    most: "takes the most squares",
    none: undefined,
  }[reason];
}

function HintLines({ hint, snapshot }: { hint: HintView; snapshot: GameSnapshot }): JSX.Element {
  const moves = countOf(hint.toGo.moves, "move");
  const reason = reasonFor(hint, snapshot);
  const finish = hint.toGo.proven ? "shortest finish" : "best known finish";
  const outlook = reason ? `It ${reason}. ${moves} to go.` : `The ${finish} from here is ${moves}.`;
  return (
    <TwoLineMessage
      first={`${hint.toGo.proven ? "Best" : "Best known"} move: ${nameOf(snapshot, hint.color)}`}
    >
      {hint.tooLate ? `It needs ${moves} from here, so undo to win.` : outlook}
    </TwoLineMessage>
  );
}

function ReviewLines({
  review,
  snapshot,
}: {
  review: ReviewView;
  snapshot: GameSnapshot;
}): JSX.Element {
  const { step, lesson, isDone } = review;
  const verdict = review.verdicts[step];
  if (!verdict) return <ReviewSummary review={review} />;

  const move = `Move ${step + 1}: ${nameOf(snapshot, review.moves[step])}`;
  if (verdict === "best")
    return (
      <TwoLineMessage first={`${move} was best`}>No move leads to a shorter finish.</TwoLineMessage>
    );
  if (verdict === "unproved") {
    return (
      <TwoLineMessage first={move}>
        {isDone ? "This position is too hard to prove." : "Checking…"}
      </TwoLineMessage>
    );
  }
  const { limit } = snapshot.game;
  const [before, after] = review.outlooks.slice(step, step + 2);
  const isFatal = limit !== null && before && after && before <= limit && after > limit;
  return (
    <TwoLineMessage first={`${move} lost ${isFatal ? "the game" : "a step"}`}>
      {lesson ? lessonText(lesson, paintsOf(snapshot)) : "It took no square."}
    </TwoLineMessage>
  );
}

function ReviewSummary({ review: { verdicts, isDone } }: { review: ReviewView }): JSX.Element {
  const count = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length;
  const [lost, unproved] = [count("lost"), count("unproved")];
  if (!isDone)
    return (
      <TwoLineMessage first="Checking your moves…">
        {countOf(unproved, "move")} to go
      </TwoLineMessage>
    );
  const first =
    lost > 0 ? `${countOf(lost, "move")} lost a step` : "No move is proved to lose a step";
  if (unproved > 0)
    return (
      <TwoLineMessage first={first}>
        The position was too hard to judge for {countOf(unproved, "move")}.
      </TwoLineMessage>
    );
  if (lost === 0)
    return (
      <TwoLineMessage first="Every move was best">Nobody could have done better.</TwoLineMessage>
    );
  return <TwoLineMessage first={first}>Pick a flag to see the better move.</TwoLineMessage>;
}
