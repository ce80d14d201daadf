import type { GameTotals } from "@core/custom";
import gift from "@pictures/wrapped-gift";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { ModeLink } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import { DeletableRow } from "../../shell/ui/saved-item-row";
import { PATH } from "./link";
import type { ScriptedStore } from "./store";

/** Lists the scripted modes that the player has received, as rows of the menu. */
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
            icon={<Picture art={gift} />}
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
    t("dig.custom.record", { won, played }),
    ...(best === null ? [] : [t("dig.run.best", { score: best })]),
  ];
}
