import type { Seat } from "@core/duel";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { DuelBoard } from "./board";
import "./facing.css";
import { DuelPots } from "./pots";
import { Score } from "./score";
import { detailOf, headlineOf } from "./status";
import { type MatchProps, pickColor } from "./store";
import { ringedColorsOf } from "./table";
import { PlayTools } from "./tools";

/** A game for two on one device. Each has a seat with their own colours, on their side of it. */
export function FacingTable(props: MatchProps): JSX.Element {
  const { store, match, players, paints, symbols } = props;
  const look = { position: match.position, players, paints, symbols };
  const pick = (color: number): void => pickColor(store, color);
  const detail = detailOf(match, players, paints);

  const seatOf = (seat: Seat): JSX.Element => {
    const hasTurn = match.turn === seat;
    return (
      <div class={`seat ${seat}`}>
        <p aria-hidden>{hasTurn && detail}</p>
        <Score {...look} seat={seat} />
        <DuelPots
          {...look}
          label={t("duel.palette.of", { name: players[seat].name })}
          onPick={hasTurn ? pick : undefined}
        />
      </div>
    );
  };
  return (
    <main class="spill-table facing">
      <p class="visually-hidden" role="status">
        <span>{headlineOf(match, players)}</span> <span>{detail}</span>
      </p>
      {seatOf("far")}
      <DuelBoard {...look} ringedColors={ringedColorsOf(props)} onPick={pick} />
      {seatOf("near")}
      <PlayTools {...props} />
    </main>
  );
}
