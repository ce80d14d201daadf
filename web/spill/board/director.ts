import type { GameView } from "@core/spill";
import { prefersStillness, throwConfetti } from "../../shell/motion";
import { type Paint, paintsFor } from "../schemes";
import type { Moment } from "../store";
import type { Picture, Scene } from "./scene";

/** How many moves have been played on the board that is on screen. */
export function movesShown({ solution, review, moves }: GameView): number {
  return solution?.step ?? review?.step ?? moves;
}

/** Colours rotate with the player's moves, and stand still through a solution or a review. */
export function paintsOf({ look, game }: Moment): Paint[] {
  return paintsFor(look, game.options.colors, game.moves);
}

export function pictureOf(moment: Moment): Picture {
  return {
    tiles: moment.tiles,
    paints: paintsOf(moment),
    symbols: moment.look.symbols,
    hint: moment.game.hint?.color,
  };
}

type Transition = "splash" | "ripple" | "retouch" | "cut";

/** How the board gets from one moment to the next. */
function transitionFor(before: Moment | undefined, { cause, game }: Moment): Transition {
  if (prefersStillness()) return "cut";
  if (!before) return "splash";
  switch (cause) {
    case "deal":
    case "openLink":
    case "openLadder":
      return "splash";
    case "openDaily":
      return game.seed === before.game.seed ? "retouch" : "splash";
    case "answer":
    case "look":
    case "askHint":
    case "setLook":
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

export function direct(scene: Scene, before: Moment | undefined, moment: Moment): void {
  const picture = pictureOf(moment);
  const now = performance.now();
  const transition = transitionFor(before, moment);
  scene[transition](picture, now);
  const { status, solution, review } = moment.game;
  if (transition === "ripple" && status === "won" && !solution && !review) {
    scene.celebrate(now);
    throwConfetti(picture.paints.map(({ css }) => css));
  }
}
