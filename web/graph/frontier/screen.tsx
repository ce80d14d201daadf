import { Compass, Gift, RotateCcw, Sprout } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { Button } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { clockTime } from "../../shell/words";
import { PauseButton, SpeedButton } from "../controls/buttons";
import { GraphScreen } from "../layout/screen";
import { Card } from "../puzzle/card";
import { GoalBar } from "../puzzle/goal";
import { PuzzleMap } from "../puzzle/map";
import { Toolbar } from "../puzzle/toolbar";
import type { FrontierProps, FrontierStore } from "../store";
import { useWorld } from "../use-world";
import { FrontierCard } from "./card";
import { NewRunDialog, ShareRun } from "./dialog";

export function FrontierScreen({ store }: { store: FrontierStore }): JSX.Element {
  useWorld(store);
  const view = store.now.value;
  const { run } = view;
  const newRun = (
    <DialogButton icon={Sprout} label="New" tip="Start another run">
      <NewRunDialog store={store} />
    </DialogButton>
  );
  // A run whose map was not generated from its seed has no link.
  const share = store.link() !== undefined && <ShareRun store={store} />;

  return (
    <GraphScreen store={store} button={newRun} share={share} isPuzzle>
      <main class="puzzle" data-tool={view.tool}>
        <GoalBar view={view} title={run.isCalm ? "Calm" : run.day ? "Daily map" : "Frontier"}>
          <span class="tag">Score {run.score}</span>
          {run.nextMilestone && !run.isLost && (
            <span class="tag" title="Until the next milestone">
              <Gift size={15} aria-label="Next milestone in" role="img" />{" "}
              {clockTime(run.nextMilestone)}
            </span>
          )}
        </GoalBar>
        <PuzzleMap store={store} />
        <Card view={view}>
          <FrontierCard store={store} view={view} />
        </Card>
        <RunToolbar store={store} view={view} />
      </main>
    </GraphScreen>
  );
}

function RunToolbar(props: FrontierProps): JSX.Element {
  const { run, pieces } = props.view;
  const start = (seed: number): void => void props.store.send("newRun", { seed, isCalm: false });
  return run.isLost ? (
    <div class="toolbar">
      <Button icon={RotateCcw} onClick={() => start(run.seed)}>
        Same map
      </Button>
      <Button primary icon={Compass} keys={["n"]} onClick={() => start(randomSeed())}>
        New map
      </Button>
    </div>
  ) : (
    <Toolbar {...props} cardState={String(run.offer.length)} hasPieceRow={pieces.length > 2}>
      <PauseButton {...props} />
      <SpeedButton {...props} />
    </Toolbar>
  );
}
