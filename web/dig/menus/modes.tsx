import { Code, Compass, Crosshair, type LucideIcon, Pickaxe, Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DailyShare } from "../../shell/today/daily-share";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ModesButton, ModesFooter } from "../../shell/ui/modes-button";
import type { BasicMode } from "../basic/store";
import { NewRunDialog } from "../expedition/new-run";
import { ResultShare } from "../expedition/share";
import { ReceivedModes } from "../scripted/list";
import { ShareMode } from "../scripted/screen";
import type { ModeStores } from "./stores";

export const modes: ["expedition", ...BasicMode[]] = [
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
  prospector: [Waypoints, "Prospector", "Follow veins by their clues, and buy better tools."],
};

interface Props {
  stores: ModeStores;
  current: keyof ModeStores;
}

export function Modes(props: Props): JSX.Element {
  return (
    <ModesButton share={shareOf(props)}>
      <ModesDialog {...props} />
    </ModesButton>
  );
}

/**
 * Returns the share dialog of the current mode. An ordinary round has none, because its link would
 * reveal the pebble.
 */
function shareOf({ stores, current }: Props): JSX.Element | false {
  const { daily } = stores.prospector.now.value;
  if (current === "expedition") return <ResultShare store={stores.expedition} />;
  if (current === "custom" && stores.custom.mode) return <ShareMode store={stores.custom} />;
  return current === "prospector" && daily !== null && <DailyShare game="dig" day={daily.day} />;
}

function ModesDialog({ stores, current }: Props): JSX.Element {
  const { expedition, custom, prospector } = stores;
  const close = useClose();
  const [choosesRun, setChoosesRun] = useState(false);
  if (choosesRun) return <NewRunDialog store={expedition} />;
  const isCustom = current === "custom" && custom.mode !== undefined;
  const giveUp = (): void => {
    custom.redeal();
    close();
  };
  const isOnDaily = prospector.now.value.daily !== null;
  const leaveDaily = (): void => void (isOnDaily && prospector.send("leaveDaily", {}));
  const footer = (
    <>
      <ModesFooter />
      {(isCustom || current === "expedition") && (
        <Button icon={Compass} onClick={isCustom ? giveUp : () => setChoosesRun(true)}>
          {isCustom ? "New stack" : "New run"}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Modes" footer={footer}>
      <ModeList>
        {modes.map((mode) => {
          const [Icon, name, summary] = labels[mode];
          return (
            <ModeLink
              key={mode}
              icon={<Icon aria-hidden />}
              {...{ name, summary }}
              path={`dig/${mode}`}
              isCurrent={mode === current && !(mode === "prospector" && isOnDaily)}
              onClick={mode === "prospector" ? leaveDaily : undefined}
            />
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
