import type { JSX } from "preact";
import { RecordsDialog } from "../../shell/ui/records";
import { countOf } from "../../shell/words";
import type { BasicState } from "../basic/store";
import type { ExpeditionState } from "../expedition/store";
import { exact } from "../numbers";
import type { ModeStores } from "./stores";

export function Records({ stores }: { stores: ModeStores }): JSX.Element {
  const { mode } = stores.prospector.now.value;
  const modes = {
    Expedition: runsOf(stores.expedition.now.value),
    Normal: recordsOf(stores.normal.now.value),
    Motherlode: recordsOf(stores.motherlode.now.value),
    Prospector: recordsOf(stores.prospector.now.value),
    "Daily stacks": mode.type === "prospectorView" ? tagsOf(mode.dailyRecords) : [],
  };
  return <RecordsDialog modes={modes} />;
}

function runsOf({ runs, wins, ranks }: ExpeditionState): string[] {
  const rank = ranks.filter(({ isOpen }) => isOpen).length;
  return runs > 0 ? [`Won ${wins} of ${countOf(runs, "run")}`, `Rank ${rank}`] : [];
}

function tagsOf({ rounds, pebble, bestRound }: BasicState["records"]): string[] {
  if (rounds === 0) return [];
  return [countOf(rounds, "round"), `Best ${exact(bestRound)}`, `${exact(pebble)} in all`];
}

function recordsOf({ mode, records }: BasicState): string[] {
  const usual = tagsOf(records);
  switch (mode.type) {
    case "normalView":
      return [`Level ${mode.level}`, ...usual];
    case "motherlode":
      return mode.fewestDigs === null
        ? usual.slice(0, 1)
        : [
            `Found ${mode.finds} of ${records.rounds}`,
            `Best streak ${mode.bestStreak}`,
            `Quickest ${countOf(mode.fewestDigs, "dig")}`,
          ];
    default:
      return usual;
  }
}
