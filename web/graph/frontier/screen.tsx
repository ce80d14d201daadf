import { Sprout } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/messages";
import { DialogButton } from "../../shell/ui/dialog";
import { PauseButton, SpeedButton } from "../controls/buttons";
import { GraphScreen } from "../layout/screen";
import { Card } from "../puzzle/card";
import { GoalBar } from "../puzzle/goal";
import { PuzzleHelp } from "../puzzle/help";
import { PuzzleMap } from "../puzzle/map";
import { Toolbar } from "../puzzle/toolbar";
import type { FrontierProps, FrontierStore } from "../store";
import { useWorld } from "../use-world";
import { FrontierCard } from "./card";
import { NewRunDialog, ShareRun } from "./dialog";
import { EdgeMarkers } from "./markers";
import { GrantButtons } from "./offer";
import { RunResult } from "./result";
import { RunStatus } from "./status";

function RunControls(props: FrontierProps): JSX.Element {
  const { view } = props;
  const grants = view.run.offer.length > 0 && <GrantButtons {...props} />;
  return (
    <>
      <Card view={view}>
        <FrontierCard {...props} />
      </Card>
      <Toolbar {...props} hasMore replacement={grants} tray={<SpeedButton {...props} />}>
        <PauseButton {...props} starts={view.tick === 0} />
      </Toolbar>
    </>
  );
}

export function FrontierScreen({ store }: { store: FrontierStore }): JSX.Element {
  useWorld(store);
  const view = store.now.value;
  const { run } = view;
  const props = { store, view };
  // A timed run is never at rest, so its map stays animated while the player only watches.
  useEffect(() => {
    if (!run.isCalm) store.showOnMap({ events: [] }, true);
  }, [store, run.isCalm, view.tick]);
  const newRun = (
    <DialogButton icon={Sprout} label={t("graph.frontier.new")} tip={t("graph.frontier.new.title")}>
      <NewRunDialog store={store} />
    </DialogButton>
  );
  // A run whose map was not generated from its seed has no link.
  const share = store.link() !== undefined && <ShareRun store={store} />;
  const mode = run.day ? "graph.frontier.daily" : "graph.mode.frontier";

  return (
    <GraphScreen
      isDusk
      store={store}
      caption={t(run.isCalm ? "graph.frontier.calm" : mode)}
      help={<PuzzleHelp isFrontier />}
      button={newRun}
      share={share}
    >
      <main class="puzzle" data-tool={view.tool}>
        {!run.isLost && (
          <GoalBar view={view}>
            <RunStatus run={run} />
          </GoalBar>
        )}
        <PuzzleMap store={store}>{!run.isLost && <EdgeMarkers {...props} />}</PuzzleMap>
        {run.isLost ? <RunResult {...props} /> : <RunControls {...props} />}
      </main>
    </GraphScreen>
  );
}
