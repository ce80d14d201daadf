import type { JSX } from "preact";
import { RecordsDialog } from "../../shell/ui/records";
import { countOf } from "../../shell/words";
import type { Store as Expedition } from "../expedition/store";
import { exact } from "../numbers";
import type { Moment } from "../store";
import type { Stores } from "../stores";

export function Records({ stores }: { stores: Stores }): JSX.Element {
  const modes = {
    Expedition: runsOf(stores.expedition.now.value),
    Normal: recordsOf(stores.normal.now.value),
    Motherlode: recordsOf(stores.motherlode.now.value),
    Prospector: recordsOf(stores.prospector.now.value),
  };
  return <RecordsDialog modes={modes} />;
}

function runsOf({ runs, wins, ranks }: Expedition["now"]["value"]): string[] {
  const rank = ranks.filter(({ isOpen }) => isOpen).length;
  return runs > 0 ? [`Won ${wins} of ${countOf(runs, "run")}`, `Rank ${rank}`] : [];
}

function recordsOf({ career, records }: Moment): string[] {
  const { rounds, pebble, bestRound } = records;
  const usual =
    rounds > 0
      ? [countOf(rounds, "round"), `Best ${exact(bestRound)}`, `${exact(pebble)} in all`]
      : [];
  switch (career.type) {
    case "normal":
      return [`Level ${career.level}`, ...usual];
    case "motherlode":
      return career.fewestDigs === null
        ? usual.slice(0, 1)
        : [
            `Found ${career.finds} of ${rounds}`,
            `Best streak ${career.bestStreak}`,
            `Quickest ${countOf(career.fewestDigs, "dig")}`,
          ];
    case "prospector": {
      const daily = career.dailyRecords;
      return daily.rounds === 0 ? usual : [...usual, `Best daily ${exact(daily.bestRound)}`];
    }
    case "trial":
      return [];
  }
}
