import type { GameView } from "@core/spill";
import { prefersReducedMotion, throwConfetti } from "../../shell/motion";
import { type Paint, paintsFor } from "../schemes";
import type { GameSnapshot } from "../store";
import type { BoardAnimator, BoardTargetState } from "./animator";

/** How many moves have been played on the board that is on screen. */
export function movesShown({ solution, review, moves }: GameView): number {
  return review ? review.step + review.better.step : (solution?.step ?? moves);
}

/**
 * Returns the paints to use. With "Rotate colours" on, they change with each of the player's moves,
 * but not while stepping through a solution or a review.
 */
export function paintsOf({ look, game }: GameSnapshot): Paint[] {
  return paintsFor(look, game.options.colors, game.moves);
}

export function displayOf(snapshot: GameSnapshot): BoardTargetState {
  const { tiles, look, game, intro } = snapshot;
  const { lesson, better } = game.review ?? {};
  const betterColor = better?.step === 0 ? better.moves[0] : undefined;
  return {
    tiles,
    paints: paintsOf(snapshot),
    symbols: look.symbols,
    hint: game.hint?.color ?? intro?.pointedColor ?? betterColor,
    flagged: new Set(lesson?.squares.filter((cell) => tiles.depth(cell) < 0)),
  };
}

/**
 * How the board changes on screen: tiles pop in (splash), the flood spreads (ripple), it updates
 * under any running animation (retouch), or it changes at once (cut).
 */
type BoardTransition = "splash" | "ripple" | "retouch" | "cut";

/** Chooses the animation for the change from one snapshot to the next. */
function transitionFor(
  before: GameSnapshot | undefined,
  { cause, game }: GameSnapshot,
): BoardTransition {
  if (prefersReducedMotion()) return "cut";
  if (!before) return "splash";
  switch (cause) {
    case "dealBoard":
    case "openLink":
    case "playChallenge":
    case "openLadder":
    case "advanceIntro":
    case "skipIntro":
      return "splash";
    case "openDaily":
      return game.seed === before.game.seed ? "retouch" : "splash";
    case "answer":
    case "getView":
    case "askHint":
    case "prepareChallenge":
    case "setAppearance":
      return "retouch";
    case "pick":
    case "tap":
    case "redo":
      return game.moves === before.game.moves ? "retouch" : "ripple";
    case "showSolution":
    case "showReview":
      return game.owned > before.game.owned ? "ripple" : "cut";
    default:
      return "cut";
  }
}

export function animateChange(
  animator: BoardAnimator,
  before: GameSnapshot | undefined,
  snapshot: GameSnapshot,
): void {
  const display = displayOf(snapshot);
  const now = performance.now();
  const transition = transitionFor(before, snapshot);
  animator[transition](display, now);
  const { status, solution, review } = snapshot.game;
  if (transition === "ripple" && status === "won" && !solution && !review) {
    animator.celebrate(now);
    throwConfetti(display.paints.map(({ css }) => css));
  }
}

export function colorName(snapshot: GameSnapshot, color: number | undefined): string {
  return paintsOf(snapshot)[color ?? 0]?.name ?? "";
}
