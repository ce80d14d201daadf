import type { MistakeView } from "@core/spill";
import type { Paint } from "../schemes";

/** Explains why another move was better, and what the highlighted cells mean. */
export function lessonText(lesson: MistakeView, paints: Paint[]): string {
  const { idea, color, best, squares, moves } = lesson;
  const better = `Better was ${paints[best.moves[0] ?? 0]?.name}`;
  const name = paints[color]?.name;
  const reason = {
    idle: `It took no square. ${better}.`,
    finish: `${better}: it finishes ${name}, and no move is needed for it later.`,
    far: `${better}: it gets sooner to what is farthest off, which is ringed.`,
    middle: `${better}: it gets to the ringed middle sooner.`,
    setUp: `${better}: it reaches the ringed ${name}, so one move can finish ${name}.`,
    wait: `${better}: if ${name} waits, one move also takes the ringed ${squares.length > 1 ? "squares" : "square"}.`,
    most: `${better}: it takes more squares.`,
    none: `${better}. Compare the two lines.`,
  }[idea];
  return moves > 1 ? `${reason} Shown ${moves} moves on.` : reason;
}
