import type { LessonView, LineView } from "@core/spill";
import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { Easel } from "../board/easel";
import { Pair } from "../board/pair";
import type { Paint } from "../schemes";
import { symbols as shapes } from "../symbols";
import { Tiles } from "../tiles";
import "./lesson.css";
import { Mark } from "./mark";

interface Props {
  lesson: LessonView;
  size: { width: number; height: number };
  paints: Paint[];
  symbols: boolean;
}

/** The move played and the better one, side by side, each with its best way on. */
export function LessonBoards({ lesson, size, paints, symbols }: Props): JSX.Element {
  const side = (name: string, Icon: typeof X, { moves, tiles }: LineView): JSX.Element => (
    <figure class="line">
      <figcaption>
        <Icon size="1.1em" strokeWidth={3.5} aria-hidden /> <strong>{name}</strong>: {moves.length}{" "}
        to finish
      </figcaption>
      <Easel
        label={`${name}: ${moves.map((color) => paints[color]?.name).join(", ")}`}
        picture={{
          tiles: new Tiles(size, Int16Array.from(tiles).buffer),
          paints,
          symbols,
          ringed: new Set(lesson.squares),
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
            {symbols && <Mark path={shapes[color]} on={paints[color]?.css ?? ""} />}
          </span>
        ))}
        {moves.length > 14 && "…"}
      </div>
    </figure>
  );
  return (
    <Pair>
      {side("Yours", X, lesson.played)}
      {side("Better", Check, lesson.best)}
    </Pair>
  );
}
