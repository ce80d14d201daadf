import type { JSX } from "preact";
import { HelpButton } from "../../shell/ui/help";
import { HelpDialog } from "../../shell/ui/help-dialog";

const keys: [string, string][] = [
  ["1–9, 0", "Pick a colour"],
  ["H", "Hint"],
  ["Z", "Undo"],
  ["Y", "Redo"],
  ["R", "Retry this board"],
  ["N", "New board"],
  ["O", "Options"],
  ["V", "Review, after a game"],
  ["← →", "Step the solution or review"],
];

export function Help(): JSX.Element {
  return (
    <HelpButton>
      <HelpDialog
        cards={[]}
        keys={keys}
        credit="After the game Color Spill!, itself after Flood-It!"
      >
        <p>
          Your flood is the <strong>outlined patch</strong> with the drop in it. Tap a square or a
          paint pot: the flood turns that colour, and swallows every patch of it that it touches.
        </p>
        <p>
          <strong>Flood the whole board</strong> before your moves run out.
        </p>
        <p>
          <strong>Par</strong> is the fewest moves in which this board can be flooded. Where it says
          “proven”, nobody can do better. On the largest boards it is only the best known, and you
          might beat it. Your limit is never below par, so every board can be won.
        </p>
        <p>
          After a game, <strong>Review</strong> flags each move that lost a step, and shows why.{" "}
          <strong>Modes</strong> has rated puzzles, and a solver for screenshots of other apps.
        </p>
        <p>
          <strong>A tip:</strong> head for the far side early. The longer your border, the more each
          move takes.
        </p>
      </HelpDialog>
    </HelpButton>
  );
}
