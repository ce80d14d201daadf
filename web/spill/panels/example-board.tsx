import type { JSX } from "preact";
import { Thumbnail } from "../options/thumbnail";
import { paintsFor } from "../schemes";
import { Tiles } from "../tiles";

const PLAIN_LOOK = { scheme: "pop", symbols: false, rotate: false, liveCoach: false };

interface Props {
  /** A letter for each square's colour. A capital is a square that is owned. */
  squares: string;
  /** In a duel, the capital of the second player's squares. */
  rival?: string;
}

/** A 3×3 board for a help card. */
export function ExampleBoard({ squares, rival }: Props): JSX.Element {
  const letters = [...squares];
  const cells = letters.flatMap((letter, cell) => [
    "rybg".indexOf(letter.toLowerCase()),
    letter === letter.toUpperCase() ? cell + (rival ? 1 : 0) : -2,
  ]);
  const display = {
    tiles: new Tiles({ width: 3, height: 3 }, Int16Array.from(cells).buffer),
    rivalCells: new Set([...letters.keys()].filter((cell) => letters[cell] === rival)),
    paints: paintsFor(PLAIN_LOOK, 4, 0),
    symbols: false,
  };
  return <Thumbnail display={display} size={90} />;
}
