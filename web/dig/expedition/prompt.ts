import type { EventKind } from "@core/expedition";
import { t, textOf } from "../../shell/messages";
import { describeEmptyLayer, describeFind, describeMark } from "../round/clue-words";
import { describeCount, isTimeToDrop, lastTile } from "../round/lessons";
import { toolName } from "../round/names";
import type { PromptText } from "../round/prompt-box";
import type { ExpeditionState } from "./store";

/** Describes the opening, the last move or the result of a site. */
export function promptFor(state: ExpeditionState): PromptText {
  const { round, site, events } = state;
  const hazard = round.hazard?.kind;
  if (round.ending) return describeResult(state);
  if (!round.lastMove) {
    return [describeGoal(state), textOf(site.rule)];
  }
  const loss = events.find(({ kind, digs }) => kind === hazard && digs < 0);
  if (hazard && loss) {
    return [
      t("dig.hazard.alarm", { hazard }),
      t("dig.hazard.cost", { digs: -loss.digs, hasFallen: loss.multiplier < 0 }),
    ];
  }
  if (state.shouldDropSoon && !isTimeToDrop(round) && round.lastMove.act === "dig") {
    return [t("dig.prompt.dropSoon"), noteOnHole(state) ?? t("dig.prompt.dropSoon.detail")];
  }
  return [describeMove(state), adviceFor(state)];
}

function describeGoal({ round, site }: ExpeditionState): string {
  if (site.boss) return t("dig.prompt.beatBoss", { boss: site.boss });
  if (round.hazard) return t("dig.hazard.warning", { hazard: round.hazard.kind });
  return t("dig.prompt.findTarget", { points: site.quota });
}

function describeMove({ round, site, events }: ExpeditionState): string {
  const reached = site.boss
    ? t("dig.result.bossBeaten", { boss: site.boss })
    : t("dig.prompt.targetReached");
  const has = (kind: EventKind): boolean => events.some((event) => event.kind === kind);
  const { tool, digs = 0 } = events.find((event) => event.digs > 0) ?? {};
  const found = events.reduce((sum, { pebble }) => sum + pebble, 0);
  if (has("quota")) return reached;
  if (tool) return t("dig.prompt.toolEarns", { tool: toolName(tool), digs });
  if (found === 0 && events.some((event) => event.tool === "trowel")) return t("dig.prompt.trowel");
  if (found === 0 && has("burst") && lastTile(round)?.isBoulder) return t("dig.prompt.boulder");
  if (found > 0 || has("burst")) return describeFind(found);
  if (has("scan")) return t("dig.prompt.scanned");
  if (round.canLeave) return reached;
  return t("dig.prompt.toGo", { points: round.quota - round.score });
}

/** Explains the risk that the last move has brought, or the mark that it has uncovered. */
function noteOnHole({ round, site }: ExpeditionState): string | undefined {
  const { layer, layers, lastMove } = round;
  const tile = lastTile(round);
  const canCaveIn = site.danger === "caveIn" && layers[layer]?.tiles?.some(({ isTrap }) => isTrap);
  if (canCaveIn && (tile?.isInZone || lastMove?.act === "drop")) return t("dig.prompt.caveInRisk");
  return tile && describeMark(tile);
}

/** Says what to notice after a move. */
function adviceFor(state: ExpeditionState): string {
  const { round, site, events, isFirstRun, siteIndex } = state;
  const { layer, layers, lastMove, canLeave, spared } = round;
  const isFirstSite = isFirstRun && siteIndex === 0;
  const tile = lastTile(round);
  if (isTimeToDrop(round)) return describeEmptyLayer(round);
  if (events.some(({ kind }) => kind === "quota") || (canLeave && isFirstSite)) {
    return t("dig.prompt.leaveOrDig", { digs: spared });
  }
  if (!tile || lastMove?.act === "climb") return textOf(site.rule);
  if (tile.digs > 0) return t("dig.prompt.scanned.detail");

  const note = noteOnHole(state);
  if (note) return note;
  const hasDropped = lastMove?.act === "drop";
  const hasEchoes = layers[layer]?.tiles?.some(({ digs, clue }) => digs > 0 && clue !== null);
  if (hasDropped && site.boss === "worm") return t("dig.boss.worm.turned");
  if (hasDropped && hasEchoes) return t("dig.prompt.echoNumbers");
  if (isFirstRun && hasDropped && siteIndex <= 2) return t("dig.prompt.marksFromAbove");
  if (isFirstSite && events.some(({ kind }) => kind === "streak"))
    return t("dig.lesson.multiplier");
  const isSecondFind = tile.pebble && round.scoring?.pebble === 2 * tile.pebble;
  if (isFirstSite && isSecondFind) return t("dig.lesson.numbersFall");
  return describeCount(round, tile.clue);
}

function describeResult(state: ExpeditionState): PromptText {
  const { round, site, stage, soFar, siteIndex, isPractice } = state;
  const short = round.quota - round.score;
  if (isPractice) {
    const scores = { score: round.score, real: soFar.visits.at(-1)?.won ?? 0 };
    return [t("dig.prompt.practiceOver"), t("dig.prompt.practiceOver.compared", scores)];
  }
  if (stage === "won") {
    return [t("dig.result.runWon"), t("dig.result.runWon.detail", { score: soFar.score })];
  }
  if (stage === "lost") {
    return [
      t("dig.result.runLost", { score: soFar.score }),
      t("dig.result.runLost.detail", { points: short }),
    ];
  }
  return [
    site.boss
      ? t("dig.result.bossBeaten", { boss: site.boss })
      : t("dig.result.siteDone", { site: siteIndex + 1 }),
    t("dig.result.siteDone.detail", { score: round.score, digs: round.spared }),
  ];
}
