import { Infinity as Endless, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import { NewRun } from "../frontier/dialog";
import { GraphHeader, type ScreenProps } from "../header";
import { WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import { usePresence } from "../presence";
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
      <GraphHeader store={store} campaign={campaign} isPuzzle>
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
        <GoalBar goal={goal} />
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
