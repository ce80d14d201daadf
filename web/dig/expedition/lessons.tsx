import type { RoundView } from "@core/expedition";
import { t, textOf } from "../../shell/messages";
import {
  dropLesson,
  firstDigLesson,
  hazardLesson,
  holeOverPebbles,
  isTimeToDrop,
  type Lesson,
  lastTile,
  lessonByHoles,
  numberLesson,
} from "../round/lessons";
import { toolName } from "../round/names";
import { BossEntrance, bossRule } from "./bosses";
import { ShapeExamples } from "./shape-examples";
import type { ExpeditionState } from "./store";

/**
 * Returns the idea to show now. Every site opens with its boss, its hazard and its shape. A player's first
 * run also teaches the controls, one at a time.
 */
export function lessonFor(state: ExpeditionState): Lesson | undefined {
  const { round, site, siteIndex, isFirstRun, events, shouldDropSoon } = state;
  if (isFirstRun && round.canLeave && siteIndex === 0) return { press: "leave" };
  if (isFirstRun && isTimeToDrop(round) && holeOverPebbles(round) !== undefined) {
    return { press: "drop" };
  }
  // A warning, or a mark that the last dig has uncovered, matters more than a lesson.
  const tile = lastTile(round);
  const hasMark = tile?.sign || tile?.isInZone || tile?.pebbleBelow;
  if (shouldDropSoon || hasMark || events.some(({ digs }) => digs < 0)) return undefined;

  const shape = { text: textOf(site.rule), picture: <ShapeExamples {...site} /> };
  if (site.boss) {
    const entrance = { text: bossRule(site.boss), picture: <BossEntrance boss={site.boss} /> };
    const isNumberNew = round.clueStyle !== "around";
    return lessonByHoles(round, [
      entrance,
      isNumberNew && numberLesson(round),
      hazardLesson(round),
      { text: shape.text },
    ]);
  }
  // The examples cover the board, so they come only before the first dig, and never over a hazard.
  const hazard = hazardLesson(round);
  const opening = hazard ? [hazard, { text: shape.text }] : [shape];
  if (!isFirstRun) return lessonByHoles(round, opening);
  if (siteIndex === 0) {
    const first = hazard ?? firstDigLesson(round);
    const number = numberLesson(round);
    // The first find has its number explained too, so that it is not taken for the find's value.
    if (tile?.pebble && tile.pebble === round.scoring?.pebble) return number;
    return lessonByHoles(round, [first, number, round.score > 0 && number, shape]);
  }
  return lessonByHoles(round, [
    ...opening,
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
