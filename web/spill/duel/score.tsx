import type { PositionView, Seat } from "@core/duel";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import type { Paint } from "../schemes";
import { otherSeat, type Players } from "./players";
import "./score.css";

interface Props {
  position: PositionView;
  players: Players;
  paints: Paint[];
  /** The player who is shown on the left. */
  seat?: Seat;
}

/** Both players' areas, and a bar that each of them fills from one end. */
export function Score({ position, players, paints, seat = "near" }: Props): JSX.Element {
  const seats = [seat, otherSeat(seat)];
  return (
    <div class="plate duel-score">
      {seats.map((each) => {
        const { name, face } = players[each];
        const { area } = position[each];
        return (
          <div
            key={each}
            class={position.turn === each ? "duellist to-move" : "duellist"}
            role="img"
            aria-label={t("duel.score", { name, squares: area })}
          >
            <Picture art={face} />
            <strong key={area}>{area}</strong>
            <bdi>{name}</bdi>
          </div>
        );
      })}
      <div class="shares">
        {seats.map((each) => (
          <span
            key={each}
            style={{
              backgroundColor: paints[position[each].color]?.css,
              width: `${(100 * position[each].area) / position.cells.length}%`,
            }}
          />
        ))}
      </div>
    </div>
  );
}
