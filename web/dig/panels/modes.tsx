import { Code, Crosshair, type LucideIcon, Pickaxe, Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { countOf } from "../../shell/words";
import { exact } from "../numbers";
import { type Mode, type Moment, modes, type Store } from "../store";

const labels: Record<Mode, [icon: LucideIcon, name: string, summary: string]> = {
  normal: [Pickaxe, "Normal", "Stay shallow for a little, or dive for a lot."],
  motherlode: [Crosshair, "Motherlode", "A one-minute hunt for the tile that holds it all."],
  prospector: [Waypoints, "Prospector", "Follow veins by their clues. A new stack every day."],
};

interface Props {
  stores: Record<Mode, Store>;
  current: Mode;
}

export function ModesDialog({ stores, current }: Props): JSX.Element {
  return (
    <Dialog title="Modes">
      <ModeList>
        {modes.map((mode) => {
          const [Icon, name, summary] = labels[mode];
          const tags = recordsOf(stores[mode].now.value);
          return (
            <ModeLink
              key={mode}
              icon={<Icon aria-hidden />}
              {...{ name, summary, tags }}
              path={`dig/${mode}`}
              isCurrent={mode === current}
            />
          );
        })}
        <ModeLink
          icon={<Code aria-hidden />}
          name="Workshop"
          summary="Write your own way to hide the pebble."
          path="workshop"
        />
      </ModeList>
    </Dialog>
  );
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
      const { streak, bestStreak, records: daily } = career.daily;
      if (daily.rounds === 0) return usual;
      return [
        ...usual,
        `Daily streak ${streak}, best ${bestStreak}`,
        `Best daily ${exact(daily.bestRound)}`,
      ];
    }
    case "trial":
      return [];
  }
}
