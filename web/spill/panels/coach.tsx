import type { ComponentChildren, JSX } from "preact";
import { countOf } from "../../shell/words";
import { paintsOf } from "../board/director";
import type { Hint } from "../protocol";
import type { Moment } from "../store";
import "./coach.css";
import { ResultSummary } from "./result";

/** Two lines that say what matters now: the rules, a hint, or the result. */
export function Coach({ moment }: { moment: Moment }): JSX.Element {
  return (
    <div class="coach" role="status">
      <Advice moment={moment} />
    </div>
  );
}

function Advice({ moment }: { moment: Moment }): JSX.Element {
  const { game, taught, tiles } = moment;
  if (game.solution) {
    return (
      <Lines first={game.par?.proven ? "A shortest solution" : "The best known solution"}>
        Move {game.solution.step} of {game.solution.moves.length}
      </Lines>
    );
  }
  if (game.status !== "playing") return <ResultSummary moment={moment} />;
  if (game.hint === "pending") return <Lines first="Looking for the best move…" />;
  if (game.hint) return <HintLines hint={game.hint} moment={moment} />;
  if (game.moves === 0 || !taught) {
    return (
      <Lines
        first={`Make the board one colour${game.limit ? ` in ${countOf(game.limit, "move")}` : ""}.`}
      >
        Pick a colour that touches the outlined patch.
      </Lines>
    );
  }
  return (
    <Lines first={`${countOf(tiles.size - game.owned, "square")} to go`}>
      {countOf(game.moves, "move")} made
    </Lines>
  );
}

function HintLines({ hint, moment }: { hint: Hint; moment: Moment }): JSX.Element {
  const name = paintsOf(moment)[hint.color]?.name;
  const moves = countOf(hint.movesToGo, "move");
  const outlook = hint.proven
    ? `The shortest finish from here is ${moves}.`
    : `The best known finish from here is ${moves}.`;
  return (
    <Lines first={`${hint.proven ? "Best" : "Best known"} move: ${name}`}>
      {hint.tooLate ? `It needs ${moves} from here, so undo to win.` : outlook}
    </Lines>
  );
}

function Lines({ first, children }: { first: string; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <strong>{first}</strong> <span>{children}</span>
    </>
  );
}
