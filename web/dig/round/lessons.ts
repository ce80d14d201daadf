// A lesson shows one new idea on the board, with one sentence. Each mode decides which is due.
import type { MoveKind, RoundView, TileView } from "@core/dig";
import type { JSX } from "preact";
import { t, textOf } from "../../shell/messages";

export interface Lesson {
  /** Replaces the second line of the prompt. */
  text?: string;
  /** The tiles that pulse. */
  tiles?: number[];
  /** The tile that a hand taps. */
  tap?: number;
  /** The move whose button a hand taps. */
  press?: MoveKind;
  /** Appears over the board for a moment. */
  picture?: JSX.Element;
}

function tilesWhere(
  { layers, layer }: RoundView,
  matches: (tile: TileView, index: number) => boolean,
): number[] {
  return (
    layers[layer]?.tiles?.flatMap((tile, index) => (matches(tile, index) ? [index] : [])) ?? []
  );
}

/** Returns how many columns and rows apart two tiles are. */
function gapBetween(a: number, b: number, width: number): [across: number, down: number] {
  return [
    Math.abs((a % width) - (b % width)),
    Math.abs(Math.floor(a / width) - Math.floor(b / width)),
  ];
}

function middleTile({ terms: { width, height } }: RoundView): number {
  return Math.floor(height / 2) * width + Math.floor(width / 2);
}

function holesOf(round: RoundView): number[] {
  return tilesWhere(round, ({ digs }) => digs === 0);
}

/** Returns a hole that is marked ▼, if there is one. */
export function holeOverPebbles(round: RoundView): number | undefined {
  return tilesWhere(round, ({ pebbleBelow }) => pebbleBelow)[0];
}

/** Returns the undug tiles that a tile's number counts. */
export function tilesCounted(round: RoundView, from: number): number[] {
  const { width } = round.terms;
  const [column, row] = [from % width, Math.floor(from / width)];
  const isCounted = (tile: number): boolean =>
    round.counted.some(
      ({ x, y }) => column + x === tile % width && row + y === Math.floor(tile / width),
    );
  return tilesWhere(round, ({ digs }, tile) => digs > 0 && isCounted(tile));
}

/** Returns the undug tiles of the 3×3 square around a tile. */
function tilesAround(round: RoundView, hole: number): number[] {
  return tilesWhere(
    round,
    ({ digs }, index) => digs > 0 && Math.max(...gapBetween(index, hole, round.terms.width)) <= 1,
  );
}

/** Returns the tile of the last move, as it is now. */
export function lastTile({ layers, layer, lastMove }: RoundView): TileView | undefined {
  return lastMove ? layers[layer]?.tiles?.[lastMove.tile] : undefined;
}

/** Picks from a round's first lessons: one for the start, and then one for each new hole. */
export function lessonByHoles(
  round: RoundView,
  lessons: (Lesson | false | undefined)[],
): Lesson | undefined {
  const hasNewHole = round.lastMove?.act === "dig" && lastTile(round)?.digs === 0;
  if (round.layer > 0 || (round.lastMove && !hasNewHole)) return undefined;
  return lessons.filter((lesson) => !!lesson)[holesOf(round).length];
}

export function firstDigLesson(round: RoundView): Lesson {
  return { text: t("dig.prompt.tapToDig"), tap: middleTile(round) };
}

/** Says what a hole's number means. Only the Ghost's finds have none. */
export function describeCount({ clueStyle }: RoundView, count: number | null): string {
  if (count === null) return t("dig.prompt.count.none");
  return t(`dig.prompt.count.${clueStyle === "missesOnly" ? "around" : clueStyle}`, { count });
}

/** Shows the tiles that the newest hole's number is about. */
export function numberLesson(round: RoundView): Lesson {
  const hole = round.lastMove?.tile ?? 0;
  const clue = lastTile(round)?.clue ?? null;
  return {
    text: describeCount(round, clue),
    tiles: clue === null ? [] : tilesCounted(round, hole),
  };
}

/** In a hunt, shows the tiles of this layer that are the right number of steps from every clue. */
export function stepsLesson(round: RoundView): Lesson {
  const { layers, layer, terms, canDrop } = round;
  const fitsClues = (_: TileView, index: number): boolean =>
    (layers[layer]?.tiles ?? []).every(({ clue }, other) => {
      const [across, down] = gapBetween(index, other, terms.width);
      return clue === null || clue === across + down;
    });
  const tiles = tilesWhere(round, fitsClues);
  if (tiles.length > 0) {
    const isBottom = layer + 1 === terms.depth;
    return {
      text: t(isBottom ? "dig.lesson.fitsNumbers.bottom" : "dig.lesson.fitsNumbers"),
      tiles,
    };
  }
  if (!canDrop) return { text: t("dig.reason.digToGoDown") };
  return { text: t("dig.reason.treasureDeeper"), press: "drop" };
}

export function hazardLesson(round: RoundView): Lesson | undefined {
  if (!round.hazard) return undefined;
  return { text: textOf(round.hazard.rule), tiles: tilesWhere(round, ({ isInZone }) => isInZone) };
}

/** It has no hand, because a drop may be the wrong move. */
export function dropLesson({ canDrop }: RoundView): Lesson | undefined {
  return canDrop ? { text: t("dig.lesson.drop") } : undefined;
}

/** Whether the player has emptied this layer, and can go down from it. */
export function isTimeToDrop({ layers, layer, canDrop }: RoundView): boolean {
  return canDrop && layers[layer]?.left?.lootTiles === 0;
}

/** Shows where the drop or the tool that the player has chosen could be used. */
export function aimLesson(round: RoundView, act: MoveKind): Lesson {
  if (act === "drop") return { tap: holeOverPebbles(round) };
  const tap = middleTile(round);
  const isInRow = (_: TileView, index: number): boolean =>
    gapBetween(index, tap, round.terms.width)[1] === 0;
  if (act === "charge") return { tap, tiles: tilesWhere(round, isInRow) };
  return { tap, tiles: act === "scan" ? tilesAround(round, tap) : [tap] };
}
