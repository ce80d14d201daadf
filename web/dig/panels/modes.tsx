import { Code, Crosshair, type LucideIcon, Pickaxe, Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import "../../shell/switcher.css";
import { Dialog } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import { countOf } from "../../shell/words";
import { exact } from "../numbers";
import { type Career, type Mode, modes } from "../protocol";
import type { Store } from "../store";
import "./modes.css";

const labels: Record<Mode, [icon: LucideIcon, name: string, summary: string]> = {
  normal: [Pickaxe, "Normal", "Stay shallow for a little, or dive for a lot."],
  motherlode: [Crosshair, "Motherlode", "A one-minute hunt for the tile that holds it all."],
  prospector: [Waypoints, "Prospector", "Follow veins by their clues. A new stack every day."],
};

interface Props {
  stores: Record<Mode, Store>;
  current: Mode;
  onClose: () => void;
}

export function ModesDialog({ stores, current, onClose }: Props): JSX.Element {
  return (
    <Dialog title="Modes" onClose={onClose}>
      <nav class="switcher modes" aria-label="Modes">
        {modes.map((mode) => {
          const [Icon, name, summary] = labels[mode];
          return (
            <a
              key={mode}
              href={`#/dig/${mode}`}
              aria-current={mode === current ? "page" : undefined}
              onClick={onClose}
            >
              <Icon aria-hidden />
              <strong>{name}</strong>
              <span class="switcher-summary">
                {summary}
                <span class="records">
                  {recordsOf(stores[mode].now.value.career).map((record) => (
                    <span key={record} class="tag">
                      {record}
                    </span>
                  ))}
                </span>
              </span>
            </a>
          );
        })}
        <a href="#/workshop">
          <Code aria-hidden />
          <strong>Workshop</strong>
          <span class="switcher-summary">Write your own way to hide the pebble.</span>
        </a>
      </nav>
    </Dialog>
  );
}

function recordsOf(career: Career): string[] {
  const { rounds, pebble, bestRound } = career.records;
  const usual =
    rounds > 0
      ? [countOf(rounds, "round"), `Best ${exact(bestRound)}`, `${exact(pebble)} in all`]
      : [];
  switch (career.mode) {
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
      const { streak, bestStreak, records } = career.daily;
      if (records.rounds === 0) return usual;
      return [
        ...usual,
        `Daily streak ${streak}, best ${bestStreak}`,
        `Best daily ${exact(records.bestRound)}`,
      ];
    }
    case "trial":
      return [];
  }
}
