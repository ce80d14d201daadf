import type { RoundView } from "@core/expedition";
import { t, textOf } from "../../shell/messages";
import {
  dropLesson,
  firstDigLesson,
  hazardLesson,
  isTimeToDrop,
  type Lesson,
  lastTile,
  lessonByHoles,
  numberLesson,
} from "../round/lessons";
import { toolName } from "../round/names";
import { RulePicture } from "./rule-picture";
import type { ExpeditionState } from "./store";

/**
 * Returns the idea to show now. Every site opens with its hazard and its shape. A player's first
 * run also teaches the controls, one at a time.
 */
export function lessonFor(state: ExpeditionState): Lesson | undefined {
  const { round, site, siteIndex, isFirstRun, events } = state;
  if (isFirstRun && round.canLeave && siteIndex === 0) return { press: "leave" };
  if (isFirstRun && isTimeToDrop(round)) return { press: "drop" };
  // What the last dig has shown about the hazard matters more than a lesson.
  const tile = lastTile(round);
  if (tile?.sign || tile?.isInZone || events.some(({ digs }) => digs < 0)) return undefined;

  const shape = { text: textOf(site.rule), picture: <RulePicture {...site} /> };
  if (!isFirstRun) return lessonByHoles(round, [hazardLesson(round), shape]);
  if (siteIndex === 0) {
    const opening = hazardLesson(round) ?? firstDigLesson(round);
    return lessonByHoles(round, [opening, numberLesson(round), shape]);
  }
  return lessonByHoles(round, [
    hazardLesson(round),
    shape,
    toolLesson(round),
    siteIndex === 1 && dropLesson(round),
    siteIndex === 2 && { text: t("dig.lesson.flag") },
  ]);
}

function toolLesson({ tools }: RoundView): Lesson | undefined {
  const newest = tools.findLast(({ canUse }) => canUse);
  if (!newest?.act) return undefined;
  return { text: t("dig.lesson.tool", { tool: toolName(newest.tool) }), press: newest.act };
}
