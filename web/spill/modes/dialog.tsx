import { Brush, ListOrdered, type LucideIcon, Puzzle, ScanSearch, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { preferences } from "../../shell/storage/preferences";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ModesButton, ModesFooter } from "../../shell/ui/modes-button";
import { chooseScreenshot } from "../solver/incoming-file";
import type { Store } from "../store";
import { pathOf, type SpillScreenName } from "./paths";

const modes: [place: SpillScreenName, icon: LucideIcon, name: string, summary: string][] = [
  ["free", Shuffle, "Free play", "Random boards, at any size and difficulty."],
  ["solve", ScanSearch, "Solve a screenshot", "Stuck in another app? Get the shortest solution."],
  ["puzzles", Puzzle, "Puzzles", "Find the best moves, and earn a rating."],
  ["ladder", ListOrdered, "Ladder", "Short puzzles where the greedy move is a trap."],
  ["editor", Brush, "Board editor", "Paint or import a board, and play or share it."],
];

export interface ModesProps {
  /** The main game's store, which has the ladder. */
  game: Store;
  current: SpillScreenName;
  share?: JSX.Element | false;
}

export function Modes({ game, current, share }: ModesProps): JSX.Element {
  const { ladder } = game.now.value;
  const { isSolving } = preferences.value;
  const solved = ladder.rungs.filter(({ medal }) => medal !== "none").length;
  const ladderTags = solved > 0 ? [`${solved} of ${ladder.rungs.length} solved`] : [];
  return (
    <ModesButton share={share}>
      <Dialog title="Modes" footer={<ModesFooter />}>
        <ModeList>
          {modes.map(([place, Icon, name, summary]) => (
            <ModeLink
              key={place}
              icon={<Icon aria-hidden />}
              {...{ name, summary, path: pathOf(place), isCurrent: place === current }}
              tags={place === "ladder" ? ladderTags : []}
              onClick={place === "solve" && !isSolving ? chooseScreenshot : undefined}
            />
          ))}
        </ModeList>
      </Dialog>
    </ModesButton>
  );
}
