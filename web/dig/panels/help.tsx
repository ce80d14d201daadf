import type { Clue } from "@core/dig";
import type { JSX } from "preact";
import { HelpButton } from "../../shell/ui/help";

const keys: [string, string][] = [
  ["Arrows", "Choose a tile"],
  ["Enter", "Dig it"],
  ["D", "Drop"],
  ["N", "Next stack"],
];

const clueKeys: [string, string][] = [
  ["F", "Flag"],
  ["H", "Hint"],
  ["V", "Review, after a round"],
];

const moreKeys: Record<Clue, [string, string][]> = {
  none: [],
  distance: clueKeys,
  neighbours: [...clueKeys, ["1", "Scan"], ["U", "Shop"]],
};

const advice: Record<Clue, JSX.Element> = {
  none: (
    <p>
      The side view shows what each layer still holds. <strong>Staying up</strong> nearly always
      pays a little. <strong>Diving</strong> pays more on average, but often nothing. In Normal, the
      pebble that you win takes you up the levels, where the stacks are richer and harder.
    </p>
  ),
  distance: (
    <>
      <p>
        <strong>One tile holds everything.</strong> Each hole shows how many steps away it is, going
        across, along and down, never diagonally. Two tiles to the left and one layer down is 3.
      </p>
      <p>
        Find it before your digs run out. <strong>If you drop past it, you lose.</strong> A 1 with
        no lode beside it means straight down. Corners make good first digs.
      </p>
    </>
  ),
  neighbours: (
    <>
      <p>
        <strong>Pebble lies in veins</strong> that wind through each layer and on down, richer as
        they go. A hole’s <strong>number</strong> counts the eight tiles around it that still hold
        pebble. A gold <strong>▼</strong> means that the same tile of the next layer does.
      </p>
      <p>
        Spend pebble in the shop. The stack under <strong>Today</strong> is the same for everyone,
        and you get one try.
      </p>
    </>
  ),
};

export function Help({ clue }: { clue: Clue }): JSX.Element {
  return (
    <HelpButton
      keys={[...keys, ...moreKeys[clue]]}
      credit="After the browser game Dig, and its idea of hide methods."
    >
      <p>
        <strong>Tap a tile to dig it.</strong> When it bursts, its pebble is yours. A tile with
        studs takes that many digs. <strong>Tap a hole to drop</strong> to the next layer, for good.
      </p>
      {advice[clue]}
      {clue !== "none" && (
        <p>
          <strong>Hold or right-click a tile to flag it.</strong> A flag is a free note to yourself,
          and a tap still digs the tile.
        </p>
      )}
    </HelpButton>
  );
}
