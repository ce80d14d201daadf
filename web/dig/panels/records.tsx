import type { JSX } from "preact";
import { RecordsDialog } from "../../shell/ui/records";
import { countOf } from "../../shell/words";
import type { Store as Expedition } from "../expedition/store";
import { exact } from "../numbers";
import type { Moment } from "../store";
import type { Stores } from "../stores";

export function Records({ stores }: { stores: Stores }): JSX.Element {
  const { career } = stores.prospector.now.value;
  const modes = {
    Expedition: runsOf(stores.expedition.now.value),
    Normal: recordsOf(stores.normal.now.value),
    Motherlode: recordsOf(stores.motherlode.now.value),
    Prospector: recordsOf(stores.prospector.now.value),
    "Daily stacks": career.type === "prospector" ? tagsOf(career.dailyRecords) : [],
  };
  return <RecordsDialog modes={modes} />;
}

function runsOf({ runs, wins, ranks }: Expedition["now"]["value"]): string[] {
  const rank = ranks.filter(({ isOpen }) => isOpen).length;
  return runs > 0 ? [`Won ${wins} of ${countOf(runs, "run")}`, `Rank ${rank}`] : [];
}

function tagsOf({ rounds, pebble, bestRound }: Moment["records"]): string[] {
  if (rounds === 0) return [];
  return [countOf(rounds, "round"), `Best ${exact(bestRound)}`, `${exact(pebble)} in all`];
}

function recordsOf({ career, records }: Moment): string[] {
  const usual = tagsOf(records);
  switch (career.type) {
    case "normal":
      return [`Level ${career.level}`, ...usual];
    case "motherlode":
      return career.fewestDigs === null
        ? usual.slice(0, 1)
        : [
            `Found ${career.finds} of ${records.rounds}`,
            `Best streak ${career.bestStreak}`,
            `Quickest ${countOf(career.fewestDigs, "dig")}`,
          ];
    case "prospector":
      return usual;
    case "trial":
      return [];
  }
}
