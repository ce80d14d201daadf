import type { RoundView } from "@core/dig";
import {
  dropLesson,
  firstDigLesson,
  type Lesson,
  lessonByHoles,
  numberLesson,
} from "../round/lessons";

/** A player's first round of a mode teaches digging, its numbers and dropping, in that order. */
export function lessonFor(round: RoundView): Lesson | undefined {
  return lessonByHoles(round, [
    firstDigLesson(round),
    round.clue !== "none" && numberLesson(round),
    dropLesson(round),
  ]);
}
