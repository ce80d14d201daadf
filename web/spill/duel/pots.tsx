import type { PositionView } from "@core/duel";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { ColorSymbol } from "../panels/color-symbol";
import "../panels/palette.css";
import type { Paint } from "../schemes";
import { symbols as shapes } from "../symbols";
import { type Players, SEATS } from "./players";
import "./pots.css";

interface Props {
  position: PositionView;
  players: Players;
  paints: Paint[];
  symbols: boolean;
  label?: string;
  hint?: number | null;
  /** Without it the colours are dimmed, because it is not this player's turn. */
  onPick: ((color: number) => void) | undefined;
}

/** The colours to pick from. The two that the players have show their faces. */
export function DuelPots(props: Props): JSX.Element {
  const { position, players, paints, symbols, label = t("spill.palette"), hint, onPick } = props;
  const pickers = paints.slice(0, 9).map((_, color) => [color + 1, () => onPick?.(color)]);
  useHotkeys(onPick ? Object.fromEntries(pickers) : {});
  return (
    <fieldset
      class={onPick ? "palette duel-pots" : "palette duel-pots waiting"}
      style={{ "--count": paints.length }}
      aria-label={label}
    >
      {paints.map(({ name, css }, color) => {
        const holder = SEATS.find((seat) => position[seat].color === color);
        const squares = position.gains[color] ?? 0;
        return (
          // It is not `disabled`, because then it would lose the keyboard's focus after each move.
          <button
            key={color}
            type="button"
            class={`pot ${color === hint ? "hinted" : ""} ${holder ? "held" : ""}`}
            style={{ backgroundColor: css }}
            aria-label={color === hint ? t("spill.palette.hinted", { color: name }) : name}
            aria-description={
              holder ? t("duel.palette.held") : onPick && t("spill.palette.gain", { squares })
            }
            aria-disabled={!onPick || holder !== undefined}
            aria-keyshortcuts={`${color + 1}`}
            onClick={() => onPick?.(color)}
          >
            {holder && <Picture art={players[holder].face} />}
            {!holder && symbols && <ColorSymbol path={shapes[color]} on={css} />}
            {color < 9 && <kbd>{color + 1}</kbd>}
          </button>
        );
      })}
    </fieldset>
  );
}
