import type { JSX } from "preact";
import { HelpButton } from "../../shell/ui/help";

const keys: [string, string][] = [
  ["Arrows", "Choose a tile"],
  ["Enter", "Dig it"],
  ["F", "Flag it"],
  ["D", "Drop"],
  ["1 2 3", "Use a tool, or choose a card"],
  ["L", "Leave the site"],
  ["H", "Hint"],
  ["V", "Review, after a site"],
  ["N", "Go on"],
];

export function Help(): JSX.Element {
  return (
    <HelpButton
      keys={keys}
      credit="After the browser game Dig and its hide methods, with numbers as in Minesweeper."
    >
      <p>
        <strong>Meet the quota at eight sites</strong> before your digs run out. Each site hides its
        pebble by a rule, which its small picture shows.
      </p>
      <p>
        <strong>A hole’s number</strong> counts the eight tiles round it that still hold pebble. A
        gold ▼ means that the same tile of the next layer does. Hold or right-click a tile to flag
        it.
      </p>
      <p>
        <strong>Drop</strong> takes you through a hole to richer finds, for good.
      </p>
      <p>
        <strong>What is left over counts.</strong> Spare digs go on to the next site. Spare pebble
        goes into your purse, which buys tools, makes up a near miss, and is your score.
      </p>
    </HelpButton>
  );
}
