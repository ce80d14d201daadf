import type { Hint, Move, Remark, TileSight } from "@core/expedition";
import type { JSX } from "preact";
import type { Overlay } from "../board/tile";
import type { Coach } from "./coach";
import "./marks.css";

/** Whether a move is made on a tile. A charge takes its whole row. */
function isOn({ act, tile }: Move, index: number, width: number): boolean {
  if (act === "climb" || act === "leave") return false;
  return act === "charge" ? Math.floor(index / width) === Math.floor(tile / width) : index === tile;
}

export function Ring({ kind }: { kind: string }): JSX.Element {
  return <rect class={`ring ${kind}`} x={1.8} y={1.8} width={36.4} height={36.4} rx={5} />;
}

function hintMarks({ move, because }: Hint, index: number, width: number): Overlay[] {
  if (!isOn(move, index, width)) {
    return because.includes(index) ? [{ art: <Ring kind="because" />, words: "ringed" }] : [];
  }
  const star = "M31 2l2.2 4.6 5 .6-3.7 3.4 1 5L31 13.1l-4.5 2.5 1-5-3.7-3.4 5-.6z";
  const art = (
    <>
      <Ring kind="best" />
      <path class="star" d={star} />
    </>
  );
  return [{ art, words: "starred" }];
}

function remarkMarks(remark: Remark, tile: TileSight, index: number, width: number): Overlay[] {
  const marks: Overlay[] = [];
  const odds = remark.odds[index] ?? 0;
  if (tile.digs > 0 && odds > 0 && tile.holdsPebble === null) {
    const art = (
      <>
        <rect class="heat" width={40} height={40} opacity={0.75 * (odds / 100)} />
        <text class="odds" x={20} y={tile.clue === null ? 22 : 31}>
          {odds}%
        </text>
      </>
    );
    marks.push({ art, words: `${odds}% odds` });
  }
  marks.push(...hintMarks(remark.best, index, width));
  if (isOn(remark.played, index, width)) {
    const art = (
      <>
        {!isOn(remark.best.move, index, width) && <Ring kind="played" />}
        <text class="you" x={12} y={7}>
          You
        </text>
      </>
    );
    marks.push({ art, words: "your move" });
  }
  return marks;
}

/** What the coach draws on a tile of the player's layer. */
export function coachMarks(coach: Coach, tile: TileSight, index: number, width: number): Overlay[] {
  const [remark, hint] = [coach.remark.value, coach.hint.value];
  if (remark) return remarkMarks(remark, tile, index, width);
  return hint ? hintMarks(hint, index, width) : [];
}
