import {
  Code,
  Compass,
  Crosshair,
  type LucideIcon,
  Pickaxe,
  Share2,
  Waypoints,
} from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { countOf } from "../../shell/words";
import { redeal } from "../custom/deck";
import { ReceivedModes } from "../custom/list";
import { ShareMode } from "../custom/screen";
import type { Store as Custom } from "../custom/store";
import { DailyLink, NewRunDialog } from "../expedition/new-run";
import { ResultShare } from "../expedition/share";
import type { Store as Expedition } from "../expedition/store";
import { exact } from "../numbers";
import type { Mode, Moment, Store } from "../store";

export type Stores = Record<Mode, Store> & { expedition: Expedition; custom: Custom };
export const modes: ["expedition", ...Mode[]] = [
  "expedition",
  "normal",
  "motherlode",
  "prospector",
];

const labels: Record<(typeof modes)[number], [icon: LucideIcon, name: string, summary: string]> = {
  expedition: [
    Compass,
    "Expedition",
    "Eight sites, each hidden by a rule. Work it out, and get home rich.",
  ],
  normal: [Pickaxe, "Normal", "Stay shallow for a little, or dive for a lot."],
  motherlode: [Crosshair, "Motherlode", "A one-minute hunt for the tile that holds it all."],
  prospector: [Waypoints, "Prospector", "Follow veins by their clues. A new stack every day."],
};

interface Props {
  stores: Stores;
  current: keyof Stores;
}

export function ModesDialog({ stores, current }: Props): JSX.Element {
  const { expedition, custom } = stores;
  const close = useClose();
  const [page, setPage] = useState<"new" | "share">();
  if (page === "new") return <NewRunDialog store={expedition} />;
  const isCustom = current === "custom" && custom.mode !== undefined;
  if (page === "share")
    return isCustom ? <ShareMode store={custom} /> : <ResultShare store={expedition} />;
  const giveUp = (): void => {
    redeal(custom);
    close();
  };
  const footer = (isCustom || current === "expedition") && (
    <>
      <Button icon={Share2} onClick={() => setPage("share")}>
        {isCustom ? "Share mode" : "Share run"}
      </Button>
      <Button icon={Compass} onClick={isCustom ? giveUp : () => setPage("new")}>
        {isCustom ? "New stack" : "New run"}
      </Button>
    </>
  );
  return (
    <Dialog title="Modes" footer={footer}>
      <ModeList>
        {modes.map((mode) => {
          const [Icon, name, summary] = labels[mode];
          const tags =
            mode === "expedition"
              ? runsOf(expedition.now.value)
              : recordsOf(stores[mode].now.value);
          return (
            <Fragment key={mode}>
              <ModeLink
                icon={<Icon aria-hidden />}
                {...{ name, summary, tags }}
                path={`dig/${mode}`}
                isCurrent={mode === current}
              />
              {mode === "expedition" && <DailyLink store={expedition} />}
            </Fragment>
          );
        })}
        <ReceivedModes store={custom} isPlaying={isCustom} />
        <ModeLink
          icon={<Code aria-hidden />}
          name="Workshop"
          summary="Write your own mode, and send it to a friend."
          path="workshop"
        />
      </ModeList>
    </Dialog>
  );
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
