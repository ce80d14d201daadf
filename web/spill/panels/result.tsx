import type { GameView } from "@core/spill";
import {
  ArrowUp,
  CalendarCheck,
  Eye,
  type LucideIcon,
  RotateCcw,
  SearchCheck,
  Shuffle,
} from "lucide-preact";
import { Fragment, type JSX, type TargetedEvent } from "preact";
import { randomSeed } from "../../shell/core";
import { showDayResults } from "../../shell/today/opener";
import { Button } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import type { GameSnapshot, Store } from "../store";
import { TwoLineMessage } from "./message";
import "./result.css";

export function ResultSummary({ snapshot }: { snapshot: GameSnapshot }): JSX.Element {
  const { game, tiles } = snapshot;
  const verdict =
    game.status === "won"
      ? `Won in ${countOf(game.moves, "move")}${againstPar(game)}`
      : `Lost with ${countOf(tiles.size - game.owned, "square")} to go`;
  return (
    <TwoLineMessage first={verdict}>
      {helpUsed(game).map((text) => (
        <Fragment key={text}>
          {" "}
          <span class="tag">{text}</span>
        </Fragment>
      ))}
    </TwoLineMessage>
  );
}

/** Lists the help that was used. */
function helpUsed({ help }: GameView): string[] {
  return [
    help.hints > 0 ? countOf(help.hints, "hint") : "No hints",
    help.undos > 0 ? countOf(help.undos, "undo") : "No undo",
    ...(help.retries > 0 ? [`Try ${help.retries + 1}`] : []),
    ...(help.sawSolution ? ["Solution seen"] : []),
    ...(help.coached && !help.sawSolution ? ["Coached"] : []),
  ];
}

function againstPar({ moves, par }: GameView): string {
  if (!par) return "";
  const mark = par.proven ? "par" : "the best known";
  if (moves === par.moves) return par.proven ? ", the fewest possible" : `, equal to ${mark}`;
  return `, ${Math.abs(moves - par.moves)} ${moves > par.moves ? "over" : "under"} ${mark}`;
}

export function ResultActions({ store }: { store: Store }): JSX.Element {
  const { par, moves } = store.now.value.game;
  const review = (): void => void store.send("showReview", { step: moves });
  // The focused palette has been removed, so move the focus to the main button.
  const takeFocus = ({ target, currentTarget }: TargetedEvent<HTMLElement>): void => {
    if (target !== currentTarget || document.activeElement !== document.body) return;
    currentTarget.querySelector<HTMLElement>(".primary")?.focus();
  };
  return (
    <div class="result-actions" onAnimationEnd={takeFocus}>
      <Button icon={SearchCheck} keys={["v"]} disabled={!par} onClick={review}>
        Review
      </Button>
      <Button icon={Eye} disabled={!par} onClick={() => store.send("showSolution", { step: 0 })}>
        Show solution
      </Button>
      <NextStep store={store} />
    </div>
  );
}

function NextStep({ store }: { store: Store }): JSX.Element {
  const view = store.now.value;
  const { daily } = view;
  const { next } = view.ladder;
  const button = (icon: LucideIcon, label: string, onClick: () => void): JSX.Element => (
    <Button primary icon={icon} onClick={onClick}>
      {label}
    </Button>
  );
  if (view.game.status === "lost")
    return button(RotateCcw, "Try again", () => store.send("retry", {}));
  if (view.mode === "daily" && daily)
    return button(CalendarCheck, "See my day", () => showDayResults(daily));
  if (view.mode === "ladder" && next !== null)
    return button(ArrowUp, "Next rung", () => store.send("openLadder", { rung: next }));
  return button(Shuffle, "New board", () => store.send("dealBoard", { seed: randomSeed() }));
}
