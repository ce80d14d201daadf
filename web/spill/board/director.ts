import { prefersStillness } from "../../shell/motion";
import { type Paint, paintsFor } from "../schemes";
import type { Moment } from "../store";
import type { Picture, Scene } from "./scene";

export function paintsOf({ look, game }: Moment): Paint[] {
  return paintsFor(look, game.options.colors, game.solution?.step ?? game.moves);
}

export function pictureOf(moment: Moment): Picture {
  const { hint } = moment.game;
  return {
    tiles: moment.tiles,
    paints: paintsOf(moment),
    symbols: moment.look.symbols,
    hint: hint && hint !== "pending" ? hint.color : undefined,
  };
}

type Transition = "splash" | "ripple" | "retouch" | "cut";

/** How the board gets from one moment to the next. */
function transitionFor(before: Moment | undefined, { cause, game }: Moment): Transition {
  if (prefersStillness()) return "cut";
  if (!before) return "splash";
  switch (cause) {
    case "restart":
    case "apply":
    case "openLink":
      return "splash";
    case "answer":
    case "askHint":
    case "setLook":
      return "retouch";
    case "pick":
    case "tap":
    case "redo":
      return game.moves === before.game.moves ? "retouch" : "ripple";
    case "showSolution":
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
  const { status, solution } = moment.game;
  if (transition === "ripple" && status === "won" && !solution) {
    celebrate(scene, picture.paints, now);
  }
}

function celebrate(scene: Scene, paints: Paint[], now: number): void {
  scene.celebrate(now);
  // Offline, with the confetti not yet fetched, the waves are celebration enough.
  import("../../shell/confetti").then(
    ({ throwConfetti }) => throwConfetti(paints.map(({ css }) => css)),
    () => undefined,
  );
}
