import type { PositionView } from "@core/duel";
import type { JSX, RenderableProps } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../shell/messages";
import { prefersReducedMotion } from "../../shell/motion";
import { Picture } from "../../shell/ui/picture";
import { useStrokes } from "../../shell/ui/strokes";
import "../board/board.css";
import { BoardDescription } from "../board/description";
import { useBoardCanvas } from "../board/use-canvas";
import type { Paint } from "../schemes";
import "./board.css";
import { displayOfPosition } from "./display";
import { type Players, SEATS } from "./players";

interface Props {
  position: PositionView;
  players: Players;
  paints: Paint[];
  symbols: boolean;
  /** The colours whose squares get a ring, if the player to move can take them. */
  ringedColors?: number[];
  /** Called with the colour of a square that is tapped. */
  onPick?: (color: number) => void;
}

/** The board, with each player's face in their corner. Any children lie on top of it. */
export function DuelBoard(props: RenderableProps<Props>): JSX.Element {
  const { position, players, paints, symbols, ringedColors = [], onPick, children } = props;
  const { width, height, cells } = position;
  const display = displayOfPosition(position, { paints, symbols });
  const { tiles } = display;
  const isRinged = (cell: number): boolean =>
    tiles.borders(cell) && ringedColors.includes(tiles.color(cell));
  display.ringed = new Set([...cells.keys()].filter(isRinged));

  const shown = useRef<PositionView>(undefined);
  const stage = useBoardCanvas(display, (animator) => {
    animator[transitionFor(shown.current, position)](display, performance.now());
    shown.current = position;
  });
  const taps = useStrokes(
    width,
    height,
    ({ x, y }, continues) => continues || onPick?.(tiles.color(y * width + x)),
  );
  const ownerOf = (cell: number): string =>
    cells[cell]?.owner === "near" && players.near.isYou
      ? t("spill.board.yours")
      : t("duel.board.owned", { name: players[cells[cell]?.owner ?? "near"].name });

  return (
    <>
      <div ref={stage} class={onPick ? "board-room stage playing" : "board-room stage"}>
        <div class="frame" style={{ "--columns": width, "--rows": height }}>
          <canvas
            role="img"
            aria-label={t("spill.board.plainLabel", { width, height })}
            {...taps}
          />
          {SEATS.map((seat) => (
            <span key={seat} class={`corner-face ${seat}`}>
              <Picture art={players[seat].face} />
            </span>
          ))}
        </div>
        {children}
      </div>
      <BoardDescription {...{ tiles, paints, ownerOf }} />
    </>
  );
}

function transitionFor(
  before: PositionView | undefined,
  now: PositionView,
): "splash" | "ripple" | "retouch" | "cut" {
  if (prefersReducedMotion()) return "cut";
  if (before?.cells.length !== now.cells.length) return "splash";
  const isUnchanged = ({ color }: { color: number }, cell: number): boolean =>
    before.cells[cell]?.color === color;
  if (now.cells.every(isUnchanged)) return "retouch";
  // A move recolours only the squares that its player owns. Any other change is a jump.
  const isMove = now.cells.every(
    (cell, index) => cell.owner === now.lastMove?.by || isUnchanged(cell, index),
  );
  return isMove ? "ripple" : "cut";
}
