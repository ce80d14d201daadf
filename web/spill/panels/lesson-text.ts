import type { MistakeExplanation } from "@core/spill";
import { t } from "../../shell/messages";
import type { Paint } from "../schemes";

/** Explains why the first of the `best` moves was better than the move that was played. */
export function lessonText(lesson: MistakeExplanation, best: number[], paints: Paint[]): string {
  const { idea } = lesson;
  const better = paints[best[0] ?? 0]?.name ?? "";
  const color = paints[lesson.color]?.name ?? "";
  return idea === "setUp" || idea === "wait"
    ? t(`spill.lesson.${idea}`, { better, color })
    : t(`spill.lesson.${idea}`, { better });
}
