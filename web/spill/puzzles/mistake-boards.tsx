import type { ComparedSolutionView, MistakeView } from "@core/puzzles";
import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { listOf, rich, t } from "../../shell/messages";
import { SideBySide } from "../board/side-by-side";
import { StaticBoard } from "../board/static-board";
import type { Paint } from "../schemes";
import { symbols as shapes } from "../symbols";
import { Tiles } from "../tiles";
import "./mistake-boards.css";
import { ColorSymbol } from "../panels/color-symbol";

interface Props {
  lesson: MistakeView;
  size: { width: number; height: number };
  paints: Paint[];
  symbols: boolean;
}

/** Shows the player's move and the better move side by side, each with its best continuation. */
export function MistakeBoards({ lesson, size, paints, symbols }: Props): JSX.Element {
  const side = (
    whose: "yours" | "better",
    Icon: typeof X,
    { moves, tiles }: ComparedSolutionView,
  ): JSX.Element => (
    <figure class="line">
      <figcaption>
        <Icon size="1.1em" strokeWidth={3.5} aria-hidden />{" "}
        {rich(`spill.lesson.${whose}`, { moves: moves.length })}
      </figcaption>
      <StaticBoard
        label={t(`spill.lesson.${whose}.label`, {
          colors: listOf(moves.map((color) => paints[color]?.name ?? "")),
        })}
        display={{
          tiles: new Tiles(size, Int16Array.from(tiles).buffer),
          paints,
          symbols,
          flagged: new Set(lesson.squares),
          hasSpotlight: lesson.squares.length > 0,
        }}
      />
      <div class="line-moves" aria-hidden="true">
        {moves.slice(0, 14).map((color, i) => (
          <span
            key={i}
            class={i < lesson.moves ? "played" : undefined}
            style={{ backgroundColor: paints[color]?.css }}
          >
            {symbols && <ColorSymbol path={shapes[color]} on={paints[color]?.css ?? ""} />}
          </span>
        ))}
        {moves.length > 14 && "…"}
      </div>
    </figure>
  );
  return (
    <SideBySide>
      {side("yours", X, lesson.played)}
      {side("better", Check, lesson.best)}
    </SideBySide>
  );
}
