import { Eye, RotateCcw, Shuffle } from "lucide-preact";
import { Fragment, type JSX, type TargetedEvent } from "preact";
import { Button } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import type { GameView } from "../protocol";
import type { Moment, Store } from "../store";
import "./result.css";

export function ResultSummary({ moment }: { moment: Moment }): JSX.Element {
  const { game, tiles } = moment;
  const verdict =
    game.status === "won"
      ? `Won in ${countOf(game.moves, "move")}${againstPar(game)}`
      : `Lost with ${countOf(tiles.size - game.owned, "square")} to go`;
  return (
    <>
      <strong>{verdict}</strong>
      <span>
        {helpUsed(game).map((text) => (
          <Fragment key={text}>
            {" "}
            <span class="tag">{text}</span>
          </Fragment>
        ))}
      </span>
    </>
  );
}

function againstPar({ moves, par }: GameView): string {
  if (!par) return "";
  const mark = par.proven ? "par" : "the best known";
  if (moves === par.moves) return par.proven ? ", the fewest possible" : `, equal to ${mark}`;
  return `, ${Math.abs(moves - par.moves)} ${moves > par.moves ? "over" : "under"} ${mark}`;
}

function helpUsed({ help }: GameView): string[] {
  return [
    help.hints > 0 ? countOf(help.hints, "hint") : "No hints",
    help.undos > 0 ? countOf(help.undos, "undo") : "No undo",
    ...(help.retries > 0 ? [`Try ${help.retries + 1}`] : []),
    ...(help.sawSolution ? ["Solution seen"] : []),
  ];
}

export function ResultActions({ store }: { store: Store }): JSX.Element {
  const { status, par } = store.now.value.game;
  // The palette that had the focus is gone, so Enter should now lead on.
  const takeFocus = ({ target, currentTarget }: TargetedEvent<HTMLElement>): void => {
    if (target !== currentTarget || document.activeElement !== document.body) return;
    currentTarget.querySelector<HTMLElement>(".primary")?.focus();
  };
  return (
    <div class="result-actions" onAnimationEnd={takeFocus}>
      <Button icon={Eye} disabled={!par} onClick={() => store.send("showSolution", { step: 0 })}>
        Show solution
      </Button>
      {status === "won" ? (
        <Button primary icon={Shuffle} onClick={() => store.restart()}>
          New board
        </Button>
      ) : (
        <Button primary icon={RotateCcw} onClick={() => store.send("retry", {})}>
          Try again
        </Button>
      )}
    </div>
  );
}
