import type { LessonView } from "@core/spill";
import type { Paint } from "../schemes";

/** Why the better move is better, and what the rings on the boards are. */
export function lessonText({ idea, color, best, squares }: LessonView, paints: Paint[]): string {
  const better = `Better was ${paints[best.moves[0] ?? 0]?.name}`;
  const name = paints[color]?.name;
  return {
    idle: `It took no square. ${better}.`,
    finish: `${better}: it finishes ${name}, and no move is needed for it later.`,
    far: `${better}: it gets to the farthest squares, which are ringed, sooner.`,
    middle: `${better}: it gets to the ringed middle sooner.`,
    setUp: `${better}: it brings the last of ${name}, which is ringed, into reach.`,
    wait: `${better}: if ${name} waits, one move also takes the ringed ${squares.length > 1 ? "squares" : "square"}.`,
    most: `${better}: it takes more squares.`,
    none: `${better}. Compare the two lines.`,
  }[idea];
}
