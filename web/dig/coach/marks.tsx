import type { Hint, Move, MoveReview, TileView } from "@core/expedition";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import type { TileOverlay } from "../board/tile";
import type { Coach } from "./coach";
import "./marks.css";
import { OddsNumber, OddsShading } from "./odds";

/** Whether a move targets the tile at `index`. A charge targets its whole row. */
export function isMoveOn({ act, tile }: Move, index: number, width: number): boolean {
  if (act === "climb" || act === "leave") return false;
  return act === "charge" ? Math.floor(index / width) === Math.floor(tile / width) : index === tile;
}

export function Ring({ kind }: { kind: string }): JSX.Element {
  return <rect class={`ring ${kind}`} x={1.8} y={1.8} width={36.4} height={36.4} rx={5} />;
}

function hintMarks({ move, because }: Hint, index: number, width: number): TileOverlay[] {
  if (!isMoveOn(move, index, width)) {
    return because.includes(index)
      ? [{ art: <Ring kind="because" />, words: t("dig.tile.outlined") }]
      : [];
  }
  const star = "M31 2l2.2 4.6 5 .6-3.7 3.4 1 5L31 13.1l-4.5 2.5 1-5-3.7-3.4 5-.6z";
  const art = (
    <>
      <Ring kind="best" />
      <path class="star" d={star} />
    </>
  );
  return [{ art, words: t("dig.tile.starred") }];
}

/** Shades a tile whose content the player could not see, and writes its odds on request. */
function oddsMarks(percent: number, tile: TileView, showsNumber: boolean): TileOverlay[] {
  if (tile.digs === 0 || tile.holdsPebble !== null) return [];
  const words = percent > 0 ? t("dig.tile.chance", { percent }) : undefined;
  const marks: TileOverlay[] = [{ art: <OddsShading percent={percent} />, isUnder: true, words }];
  if (showsNumber && percent > 0)
    marks.push({ art: <OddsNumber percent={percent} y={tile.clue === null ? 22 : 31} /> });
  return marks;
}

function reviewMarks(move: MoveReview, index: number, width: number): TileOverlay[] {
  const marks = hintMarks(move.best, index, width);
  if (isMoveOn(move.played, index, width)) {
    const isDrop = move.played.act === "drop";
    const art = (
      <>
        {!isMoveOn(move.best.move, index, width) && <Ring kind="played" />}
        <text class="you" x={isDrop ? 20 : 12} y={isDrop ? 34 : 7}>
          {t(isDrop ? "dig.tile.youDropped" : "dig.tile.you")}
        </text>
      </>
    );
    marks.push({ art, words: t(isDrop ? "dig.tile.yourDrop" : "dig.tile.yourMove") });
  }
  return marks;
}

/** Returns the marks of the current hint or review for one tile of the player's layer. */
export function coachMarks(
  coach: Coach,
  tile: TileView,
  index: number,
  width: number,
): TileOverlay[] {
  const [move, hint] = [coach.reviewedMove.value, coach.hint.value];
  if (move) {
    const odds = oddsMarks(move.odds[index] ?? 0, tile, coach.showsNumbers.value);
    return [...odds, ...reviewMarks(move, index, width)];
  }
  return hint ? hintMarks(hint, index, width) : [];
}
