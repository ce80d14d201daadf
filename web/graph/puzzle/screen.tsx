import { Infinity as Endless, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { DailyShare } from "../../shell/today/daily-share";
import { IconButton } from "../../shell/ui/button";
import { ShareLink } from "../../shell/ui/share";
import { NewRun, RunShare } from "../frontier/dialog";
import { GraphHeader, type ScreenProps } from "../header";
import { WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import { usePresence } from "../presence";
import type { Store } from "../store";
import { Card } from "./card";
import { Description } from "./description";
import { GoalBar } from "./goal";
import "./screen.css";
import { Toolbar } from "./toolbar";

/** A level, or Frontier. No panel covers the map. */
export function PuzzleScreen({ store, campaign }: ScreenProps): JSX.Element | null {
  usePresence(store);
  const view = store.now.value;
  const { goal } = view;
  if (!goal) return null;
  const link = (place: string) => (): void => location.assign(`#/graph/${place}`);
  return (
    <div class="screen graph">
      <GraphHeader store={store} campaign={campaign} isPuzzle share={shareOf(store)}>
        {!goal.level ? (
          <NewRun store={store} />
        ) : goal.level?.id === "draft" ? (
          <IconButton icon={PencilRuler} label="Editor" onClick={link("editor")} />
        ) : (
          <IconButton
            icon={Endless}
            label="Classic"
            tip="The endless game, with no goal"
            onClick={link("classic")}
          />
        )}
      </GraphHeader>
      <main class="puzzle" data-tool={view.tool}>
        <GoalBar goal={goal} daily={view.daily} />
        <div class="puzzle-map" inert={view.question?.type === "daily"}>
          <WorldMap store={store} />
          <Minimap store={store} />
          <Description goal={goal} />
        </div>
        <Card key={goal.level?.name} store={store} view={view} goal={goal} />
        <Toolbar store={store} view={view} />
      </main>
    </div>
  );
}

function shareOf(store: Store): JSX.Element | false {
  const { goal, daily } = store.now.value;
  if (daily) return <DailyShare game="graph" day={daily.day} />;
  if (goal?.run) return <RunShare store={store} run={goal.run} />;
  return (
    Boolean(goal?.level) && (
      <ShareLink
        title="Share this level"
        about="The link holds the level, and gives nothing of your network away."
        store={store}
        path="graph/campaign"
      />
    )
  );
}
