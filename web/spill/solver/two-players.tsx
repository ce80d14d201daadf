import type { BoardAdvice, Side } from "@core/duel";
import type { BoardWithSolutionView } from "@core/solver";
import { ArrowLeftRight, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { DuelBoard } from "../duel/board";
import { youAnd } from "../duel/players";
import { DuelPots } from "../duel/pots";
import { Prompt } from "../editor/prompt";
import type { Paint } from "../schemes";
import { useAdvice } from "./use-advice";

interface Props {
  job: BoardWithSolutionView;
  /** Shows the board beside the picture that it was read from. */
  withPicture: (board: JSX.Element) => JSX.Element;
  /** The toolbar's buttons for as long as no move has been entered. */
  children: ComponentChildren;
}

/** The look of a colour that can be picked, but is no longer on the board. */
const MISSING_COLOR = "#b8b2c8";

/**
 * Treats a board as a two-player game, in which the user has the bottom left. They can enter both
 * players' moves, and get the best colour after each.
 */
export function TwoPlayerPanel({ job, withPicture, children }: Props): JSX.Element {
  const [toMove, setToMove] = useState<Side>("first");
  const [moves, setMoves] = useState<number[]>([]);
  const [answer, isCurrent] = useAdvice({ board: job.board, toMove, moves });
  const advice = answer?.type === "boardAdvice" ? answer : undefined;

  const missing: Paint = { name: t("solver.duel.missingColor"), css: MISSING_COLOR };
  const paints = advice?.position.gains.map((_, color) => job.paints[color] ?? missing) ?? [];
  const players = youAnd(t("solver.duel.opponent"));
  const look = advice && { position: advice.position, players, paints, symbols: false };
  const best = advice?.position.turn === "near" && isCurrent ? advice.best : null;
  const onPick = (color: number): void => {
    if (isCurrent && advice?.position.gains[color] !== null) setMoves([...moves, color]);
  };
  const board = look && (
    <DuelBoard {...look} ringedColors={best === null ? [] : [best]} onPick={onPick} />
  );
  const isAtStart = moves.length === 0;
  return (
    <main class="board-page" data-paired={isAtStart && job.outline !== null}>
      {answer?.type === "noAnswer" ? (
        <Prompt headline={t("solver.duel.impossible")} advice={textOf(answer.reason)} />
      ) : (
        <Prompt
          headline={advice && isCurrent ? headlineOf(advice, paints) : t("solver.solution.solving")}
          advice={advice && isCurrent ? forecastOf(advice) : undefined}
        />
      )}
      {board && (isAtStart ? withPicture(board) : board)}
      <div class="board-controls">
        {look?.position.turn && <DuelPots {...look} hint={best} onPick={onPick} />}
      </div>
      <div class="toolbar">
        {isAtStart ? (
          <>
            <IconButton
              icon={ArrowLeftRight}
              label={t("solver.duel.theirTurn")}
              pressed={toMove === "second"}
              onClick={() => setToMove(toMove === "first" ? "second" : "first")}
            />
            {children}
          </>
        ) : (
          <IconButton
            icon={Undo2}
            label={t("shell.undo")}
            hotkey="Z"
            repeats
            onClick={() => setMoves(moves.slice(0, -1))}
          />
        )}
      </div>
    </main>
  );
}

function headlineOf({ position, best }: BoardAdvice, paints: Paint[]): string {
  if (position.turn === "far") return t("solver.duel.enterMove");
  if (best === null) return t("duel.refusal.over");
  return t("solver.duel.pick", { color: paints[best]?.name ?? "" });
}

function forecastOf(advice: BoardAdvice): string {
  const { outcome, finalNearArea: yours, finalFarArea: theirs, isExact } = advice;
  return t(isExact ? "solver.duel.exact" : "solver.duel.estimate", { outcome, yours, theirs });
}
