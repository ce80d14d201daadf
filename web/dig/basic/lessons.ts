import type { RoundView } from "@core/dig";
import {
  dropLesson,
  firstDigLesson,
  type Lesson,
  lessonByHoles,
  numberLesson,
  stepsLesson,
} from "../round/lessons";

/** A player's first round of a mode teaches digging, its numbers and dropping, in that order. */
export function lessonFor(round: RoundView): Lesson | undefined {
  if (round.clue === "distance" && round.lastMove) return stepsLesson(round);
  return lessonByHoles(round, [
    firstDigLesson(round),
    round.clue === "neighbours" && numberLesson(round),
    dropLesson(round),
  ]);
}
