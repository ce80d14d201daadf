import type { RoundView, TileView } from "@core/dig";
import { t } from "../../shell/messages";
import { describeEmptyLayer, describeFind, describeMark, describeSteps } from "../round/clue-words";
import { isTimeToDrop, lastTile } from "../round/lessons";
import type { PromptText } from "../round/prompt-box";
import { layerOfMissedTreasure } from "../round/store";
import type { BasicState } from "./store";

/** Describes the opening, the last move or the result of a round. */
export function promptFor(state: BasicState): PromptText {
  const { round, isPractice } = state;
  if (round.ending && isPractice) {
    return [
      t("dig.prompt.practiceOver"),
      t("dig.prompt.practiceOver.detail", { pebbles: round.score }),
    ];
  }
  if (round.ending) return describeResult(state);

  const tile = lastTile(round);
  if (!round.lastMove || !tile) return describeOpening(round);
  const { act } = round.lastMove;
  if (act === "drop")
    return [t("dig.layer.name", { layer: round.layer + 1 }), describeNewLayer(round)];
  if (act === "scan") return [t("dig.prompt.scanned"), t("dig.prompt.scanned.detail")];
  if (tile.digs === 0) return describeHole(tile, round);
  return [t("dig.prompt.moreDigs", { digs: tile.digs }), t("dig.prompt.moreDigs.detail")];
}

function describeOpening({ goal, clue, terms }: RoundView): PromptText {
  const aim = goal === "hunt" ? "dig.prompt.findTreasure" : "dig.prompt.findPebbles";
  return [
    t(clue === "none" ? "dig.prompt.noClues" : aim),
    t(terms.hardest > 1 ? "dig.prompt.tapToDig.hard" : "dig.prompt.tapToDig"),
  ];
}

function describeNewLayer({ clue, layer, layers }: RoundView): string {
  const left = layers[layer]?.left;
  if (left?.lootTiles === 0) return t("dig.prompt.layerEmpty.digHole");
  if (!left || clue !== "none") return t("dig.prompt.marksFromAbove");
  return t("dig.prompt.layerHolds", { pebbles: left.pebble, tiles: left.lootTiles });
}

function describeHole(tile: TileView, round: RoundView): PromptText {
  if (round.clue === "distance") return describeSteps(tile.clue ?? 0);
  const found = describeFind(tile.pebble ?? 0);
  if (isTimeToDrop(round)) return [found, describeEmptyLayer(round)];
  if (tile.clue !== null) {
    return [found, describeMark(tile) ?? t("dig.prompt.count.around", { count: tile.clue })];
  }
  return [found, t(round.canDrop ? "dig.prompt.digOrDrop" : "dig.prompt.keepDigging")];
}

function describeResult({ round, mode }: BasicState): PromptText {
  const treasureLayer = layerOfMissedTreasure(round);
  const detail =
    treasureLayer === undefined
      ? t("dig.result.found", { pebbles: round.score })
      : t("dig.result.treasureLayer", { layer: treasureLayer + 1 });
  if (mode.type === "normalView" && mode.levelsGained > 0) {
    return [t("dig.result.level", { level: mode.level }), detail];
  }
  switch (round.ending) {
    case "cleared":
    case "outOfReach":
    case "passed":
      return [t(`dig.result.${round.ending}`), detail];
    case "found":
      return [
        t("dig.result.treasure"),
        t("dig.result.treasure.detail", { digs: round.digsLeft ?? 0 }),
      ];
    default:
      return [t("dig.result.outOfDigs"), detail];
  }
}
