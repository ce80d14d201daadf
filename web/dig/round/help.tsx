import type { ClueKind } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { HelpButton } from "../../shell/ui/help";
import { HelpDialog } from "../../shell/ui/help-dialog";
import { hazards, titleOf } from "./names";
import type { AnyRoundStore } from "./store";

const clueHelp: Partial<Record<ClueKind, string>> = {
  neighbours:
    "A hole’s number counts the eight tiles round it that still hold pebble. A gold ▼ means that the same tile of the next layer does.",
  distance:
    "A hole’s number is the steps to the nearest pebble, going across, along and down, never diagonally. Two tiles to the left and one layer down is 3.",
};

interface Props {
  store: AnyRoundStore;
  credit?: string;
  /** The keys that only this mode has. */
  keys?: [string, string][];
  /** The mode's own help, which comes before that on the controls. */
  children: ComponentChildren;
}

/** The help of any mode. It explains the controls, clues, hazard and tools of the current round. */
export function Help({ store, credit, keys = [], children }: Props): JSX.Element {
  const { round, hasCoach } = store.state;
  const { clue, goal, hazard, tools, terms } = round;
  const roundKeys: ([string, string] | false | undefined)[] = [
    ["Arrows", "Choose a tile"],
    ["Enter", "Dig it"],
    clue !== "none" && ["F", "Flag it"],
    terms.depth > 1 && ["D, Enter", "Drop"],
    tools.length > 0 && ["1 to 4", "Use a tool"],
    goal === "quota" && ["L", "Leave"],
    hasCoach && ["H", "Hint"],
    hasCoach && ["V", "Review, after a round"],
    ["N", "Go on, after a round"],
  ];
  const rules = tools.map(({ tool, rule }) => [titleOf(tool), rule]);
  if (hazard) rules.unshift([hazards[hazard.kind].name, hazard.rule]);
  return (
    <HelpButton>
      <HelpDialog
        cards={[]}
        keys={[...roundKeys.filter((key) => !!key), ...keys]}
        credit={
          credit ??
          "After the browser game Dig and its hide methods, with numbers as in Minesweeper."
        }
      >
        {children}
        <p>
          <strong>Tap a tile to dig it.</strong> When it bursts, its pebble is yours. A tile with
          studs takes that many digs.
        </p>
        {terms.depth > 1 && <p>To go down a layer, press Drop and then tap a hole.</p>}
        {clue !== "none" && <p>{clueHelp[clue]} Hold or right-click a tile to flag it.</p>}
        {rules.map(([name, rule]) => (
          <p key={name}>
            <strong>{name}.</strong> {rule}
          </p>
        ))}
      </HelpDialog>
    </HelpButton>
  );
}
