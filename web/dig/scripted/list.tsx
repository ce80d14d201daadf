import type { GameTotals } from "@core/custom";
import { Code } from "lucide-preact";
import type { JSX } from "preact";
import { ModeLink } from "../../shell/ui/modes";
import { DeletableRow } from "../../shell/ui/saved-item-row";
import { exact } from "../numbers";
import { PATH } from "./link";
import type { ScriptedStore } from "./store";

/** Lists the scripted modes that the player has received, as rows of the Modes dialog. */
export function ReceivedModes({
  store,
  isPlaying,
}: {
  store: ScriptedStore;
  isPlaying: boolean;
}): JSX.Element {
  return (
    <>
      {store.now.value.modes.map(({ script, title, totals }, index) => (
        <DeletableRow
          key={JSON.stringify(script)}
          name={title.name}
          onDelete={() => store.send("deleteMode", { index })}
        >
          <ModeLink
            icon={<Code aria-hidden />}
            name={title.name}
            summary={title.rules}
            tags={recordsOf(totals)}
            path={PATH}
            isCurrent={isPlaying && index === 0}
            onClick={() => store.send("chooseMode", { index })}
          />
        </DeletableRow>
      ))}
    </>
  );
}

function recordsOf({ played, won, best }: GameTotals): string[] {
  if (played === 0) return [];
  return [
    `Won ${exact(won)} of ${exact(played)}`,
    ...(best === null ? [] : [`Best ${exact(best)}`]),
  ];
}
