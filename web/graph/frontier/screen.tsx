import { Sprout } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { DialogButton } from "../../shell/ui/dialog";
import { clockTime } from "../../shell/words";
import { PauseButton, SpeedButton } from "../controls/buttons";
import { GraphScreen } from "../layout/screen";
import { Card } from "../puzzle/card";
import { GoalBar } from "../puzzle/goal";
import { PuzzleHelp } from "../puzzle/help";
import { PuzzleMap } from "../puzzle/map";
import { Toolbar } from "../puzzle/toolbar";
import type { FrontierStore } from "../store";
import { useWorld } from "../use-world";
import { FrontierCard } from "./card";
import { NewRunDialog, ShareRun } from "./dialog";
import { GrantButtons } from "./offer";
import { useReplay } from "./replay";
import { ResultButtons } from "./result";

export function FrontierScreen({ store }: { store: FrontierStore }): JSX.Element {
  useWorld(store);
  const view = store.now.value;
  const { run } = view;
  const props = { store, view };
  const replay = useReplay(store);
  const newRun = (
    <DialogButton icon={Sprout} label={t("graph.frontier.new")} tip={t("graph.frontier.new.title")}>
      <NewRunDialog store={store} />
    </DialogButton>
  );
  // A run whose map was not generated from its seed has no link.
  const share = store.link() !== undefined && <ShareRun store={store} />;
  const mode = run.day ? "graph.frontier.daily" : "graph.mode.frontier";
  const replacement = run.isLost ? (
    <ResultButtons {...props} replay={replay} />
  ) : (
    run.offer.length > 0 && <GrantButtons {...props} />
  );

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
        <GoalBar view={view}>
          <span class="tag">{t("graph.frontier.score", { score: run.score })}</span>
          {run.nextMilestone && !run.isLost && (
            <span class="tag">{t("graph.bonus.next", { time: clockTime(run.nextMilestone) })}</span>
          )}
        </GoalBar>
        <PuzzleMap store={store} />
        <Card view={view}>
          <FrontierCard {...props} replay={replay} />
        </Card>
        <Toolbar {...props} hasMore replacement={replacement}>
          <PauseButton {...props} starts={view.tick === 0} />
          <SpeedButton {...props} />
        </Toolbar>
      </main>
    </GraphScreen>
  );
}
