import type { Advice, Hint, Outlook, ReviewView } from "@core/spill";
import { Check, Ellipsis, type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { countOf } from "../../shell/words";
import { paintsOf } from "../board/director";
import type { Moment } from "../store";
import "./coach.css";
import { lessonText } from "./lesson-text";
import { ResultSummary } from "./result";

/** Two lines that say what matters now: the rules, a hint, the result or the review. */
export function Coach({ moment }: { moment: Moment }): JSX.Element {
  return (
    <div class="coach" role="status">
      <Words moment={moment} />
    </div>
  );
}

function Words({ moment }: { moment: Moment }): JSX.Element {
  const { game, taught, tiles, live } = moment;
  if (game.review) return <ReviewLines review={game.review} moment={moment} />;
  if (game.solution) {
    const { step, moves } = game.solution;
    return (
      <Lines first={game.par?.proven ? "A shortest solution" : "The best known solution"}>
        Move {step} of {moves.length}
        {step > 0 && `: ${nameOf(moment, moves[step - 1])}`}
      </Lines>
    );
  }
  if (game.status !== "playing") return <ResultSummary moment={moment} />;
  if (game.hint) return <HintLines hint={game.hint} moment={moment} />;
  if (game.wantsHint) return <Lines first="Looking for the best move…" />;
  if (game.moves === 0 || (!taught && !live)) return <Goal moment={moment} />;
  return (
    <Lines first={`${countOf(tiles.size - game.owned, "square")} to go`}>
      {live ? (
        <>
          <LiveMark goal="Par" outlook={live.par} />{" "}
          {live.win && <LiveMark goal="Win" outlook={live.win} />}
        </>
      ) : (
        `${countOf(game.moves, "move")} made`
      )}
    </Lines>
  );
}

function Goal({ moment: { game, mode, ladder, taught } }: { moment: Moment }): JSX.Element {
  if (game.limitAsked !== null) {
    return (
      <Lines first={`Make the board one colour in ${countOf(game.limit ?? 0, "move")}.`}>
        The limit was raised, as nobody could do it in {game.limitAsked}.
      </Lines>
    );
  }
  const lines = mode === "ladder" && taught ? ladder.rungs[ladder.rung]?.lines : undefined;
  return (
    <Lines
      first={`Make the board one colour${game.limit ? ` in ${countOf(game.limit, "move")}` : ""}.`}
    >
      {lines
        ? `${lines === 1 ? "Just one way does" : `${lines} ways do`} it. The biggest grab is a trap.`
        : "Pick a colour that touches the outlined patch."}
    </Lines>
  );
}

const outlooks: Record<Outlook, [icon: LucideIcon, words: string]> = {
  inReach: [Check, "in reach"],
  gone: [X, "out of reach"],
  unproved: [Ellipsis, "in doubt"],
  pending: [Ellipsis, ""],
};

function LiveMark({ goal, outlook }: { goal: string; outlook: Outlook }): JSX.Element {
  const [Icon, words] = outlooks[outlook];
  return (
    <span class={`tag ${outlook}`}>
      <Icon size="1.1em" strokeWidth={3} aria-hidden />
      {goal} {words}
    </span>
  );
}

function nameOf(moment: Moment, color: number | undefined): string {
  return paintsOf(moment)[color ?? 0]?.name ?? "";
}

/** A clause that follows "it", if there is a plain reason. */
function reasonFor({ reason, color, setUp }: Advice, moment: Moment): string | undefined {
  return {
    floods: "floods the board",
    finishes: `finishes ${nameOf(moment, color)}`,
    setsUp: `brings the last of ${nameOf(moment, setUp)} into reach`,
    nears: "heads for the farthest squares",
    most: "takes the most squares",
    none: undefined,
  }[reason];
}

function HintLines({ hint, moment }: { hint: Hint; moment: Moment }): JSX.Element {
  const moves = countOf(hint.toGo.moves, "move");
  const reason = reasonFor(hint, moment);
  const finish = hint.toGo.proven ? "shortest finish" : "best known finish";
  const outlook = reason ? `It ${reason}. ${moves} to go.` : `The ${finish} from here is ${moves}.`;
  return (
    <Lines
      first={`${hint.toGo.proven ? "Best" : "Best known"} move: ${nameOf(moment, hint.color)}`}
    >
      {hint.tooLate ? `It needs ${moves} from here, so undo to win.` : outlook}
    </Lines>
  );
}

function ReviewLines({ review, moment }: { review: ReviewView; moment: Moment }): JSX.Element {
  const { step, lesson, isDone } = review;
  const verdict = review.verdicts[step];
  if (!verdict) return <ReviewSummary review={review} />;

  const move = `Move ${step + 1}: ${nameOf(moment, review.moves[step])}`;
  if (verdict === "best")
    return <Lines first={`${move} was best`}>No move leads to a shorter finish.</Lines>;
  if (verdict === "unproved") {
    return (
      <Lines first={move}>{isDone ? "This position is too hard to prove." : "Checking…"}</Lines>
    );
  }
  const { limit } = moment.game;
  const [before, after] = review.outlooks.slice(step, step + 2);
  const isFatal = limit !== null && before && after && before <= limit && after > limit;
  return (
    <Lines first={`${move} lost ${isFatal ? "the game" : "a step"}`}>
      {lesson ? lessonText(lesson, paintsOf(moment)) : "It took no square."}
    </Lines>
  );
}

function ReviewSummary({ review: { verdicts, isDone } }: { review: ReviewView }): JSX.Element {
  const count = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length;
  const [lost, unproved] = [count("lost"), count("unproved")];
  if (!isDone) return <Lines first="Checking your moves…">{countOf(unproved, "move")} to go</Lines>;
  const first =
    lost > 0 ? `${countOf(lost, "move")} lost a step` : "No move is proved to lose a step";
  if (unproved > 0)
    return (
      <Lines first={first}>
        The position was too hard to judge for {countOf(unproved, "move")}.
      </Lines>
    );
  if (lost === 0) return <Lines first="Every move was best">Nobody could have done better.</Lines>;
  return <Lines first={first}>Pick a flag to see the better move.</Lines>;
}

function Lines({ first, children }: { first: string; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <strong>{first}</strong> <span>{children}</span>
    </>
  );
}
