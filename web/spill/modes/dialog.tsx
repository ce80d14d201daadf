import { Brush, ListOrdered, Puzzle, ScanSearch, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { later } from "../../shell/later";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ModesButton, ModesFooter } from "../../shell/ui/modes-button";
import { chooseScreenshot } from "../solver/inbox";
import type { Store } from "../store";
import { type Place, pathOf } from "./paths";

const RecordsDialog = later(async () => (await import("./records")).RecordsDialog);

interface Props {
  store: Store;
  current: Place;
}

export function Modes({ share, ...props }: Props & { share?: JSX.Element | false }): JSX.Element {
  return (
    <ModesButton records={<RecordsDialog records={props.store.now.value.records} />} share={share}>
      <ModesDialog {...props} />
    </ModesButton>
  );
}

function ModesDialog({ store, current }: Props): JSX.Element {
  const { rungs } = store.now.value.ladder;
  const solved = rungs.filter(({ medal }) => medal !== "none").length;
  const entry = (place: Place) => ({ path: pathOf(place), isCurrent: place === current });
  return (
    <Dialog title="Modes" footer={<ModesFooter />}>
      <ModeList>
        <ModeLink
          icon={<Shuffle aria-hidden />}
          name="Free play"
          summary="Random boards, at any size and difficulty."
          {...entry("free")}
        />
        <ModeLink
          icon={<ScanSearch aria-hidden />}
          name="Solve a screenshot"
          summary="Stuck in another app? Get the shortest solution."
          {...entry("solve")}
          onClick={chooseScreenshot}
        />
        <ModeLink
          icon={<Puzzle aria-hidden />}
          name="Puzzles"
          summary="Find the best moves, and earn a rating."
          {...entry("puzzles")}
        />
        <ModeLink
          icon={<ListOrdered aria-hidden />}
          name="Ladder"
          summary="Short puzzles where the greedy move is a trap."
          tags={solved > 0 ? [`${solved} of ${rungs.length} solved`] : []}
          {...entry("ladder")}
        />
        <ModeLink
          icon={<Brush aria-hidden />}
          name="Board editor"
          summary="Paint or import a board, and play or share it."
          {...entry("editor")}
        />
      </ModeList>
    </Dialog>
  );
}
