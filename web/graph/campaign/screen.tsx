import { BrushCleaning, Infinity as Endless, Lightbulb, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { DailyShare } from "../../shell/today/daily-share";
import { dailyTitle, friendsScore } from "../../shell/today/link";
import { IconButton } from "../../shell/ui/button";
import { ShareLink } from "../../shell/ui/share";
import { PauseButton, SpeedButton } from "../controls/buttons";
import { GraphScreen } from "../layout/screen";
import { Card } from "../puzzle/card";
import { MapDescription } from "../puzzle/description";
import { GoalBar, NextValue, Stars } from "../puzzle/goal";
import { PuzzleMap } from "../puzzle/map";
import { ShowIf, Toolbar } from "../puzzle/toolbar";
import type { CampaignProps, CampaignStore } from "../store";
import { useWorld } from "../use-world";
import { LevelCard } from "./card";

export function CampaignScreen({ store }: { store: CampaignStore }): JSX.Element {
  useWorld(store);
  const view = store.now.value;
  const { level, daily } = view;
  const goTo = (mode: string) => (): void => location.assign(`#/graph/${mode}`);
  const button =
    level.id === "draft" ? (
      <IconButton icon={PencilRuler} label="Editor" onClick={goTo("editor")} />
    ) : (
      <IconButton
        icon={Endless}
        label="Classic"
        tip="The endless game, with no goal"
        onClick={goTo("classic")}
      />
    );
  const about = "The link holds the level, and gives nothing of your network away.";
  const share = daily ? (
    <DailyShare game="graph" day={daily.day} />
  ) : (
    <ShareLink title="Share this level" about={about} store={store} path="graph/campaign" />
  );

  return (
    <GraphScreen store={store} button={button} share={share} isPuzzle>
      <main class="puzzle" data-tool={view.tool}>
        <LevelGoal store={store} view={view} />
        <PuzzleMap store={store} inert={view.question?.type === "makeDailyLevel"}>
          <MapDescription view={view} area={level.area} structs={level.structs} />
        </PuzzleMap>
        <Card key={level.name} view={view}>
          <LevelCard store={store} view={view} />
        </Card>
        <LevelToolbar store={store} view={view} />
      </main>
    </GraphScreen>
  );
}

function LevelGoal({ view }: CampaignProps): JSX.Element {
  const { level, daily, cost, editPreview } = view;
  const toBeat = daily ? friendsScore("graph", daily) : undefined;
  const title = (
    <>
      {level.number && <span class="level-number">{level.number}</span>}{" "}
      {daily ? dailyTitle(daily) : level.name}
    </>
  );
  return (
    <GoalBar view={view} title={title}>
      <span class="tag">
        Cost {cost}
        <NextValue now={cost} next={editPreview?.cost} />
        {toBeat !== undefined && ` · to beat: ${toBeat}`}
        {toBeat === undefined && level.starCosts && level.starCosts.three > 0 && (
          <>
            {" · "}
            <Stars count={3} size={11} /> at {level.starCosts.three}
          </>
        )}
      </span>
    </GoalBar>
  );
}

function LevelToolbar(props: CampaignProps): JSX.Element {
  const { store, view } = props;
  const { level, coach, tutorial } = view;
  const clear = (): void => void store.send("clear", {});
  const tray = (
    <>
      <ShowIf when={view.paused}>
        <PauseButton {...props} />
      </ShowIf>
      <SpeedButton {...props} />
      <IconButton
        icon={BrushCleaning}
        label="Clear"
        tip="Remove all that you have built"
        onClick={clear}
      />
    </>
  );
  const cardState = `${level.id} ${level.stars} ${coach.depth}`;
  return (
    <Toolbar
      {...props}
      cardState={cardState}
      isBasic={!!tutorial || level.number === 1}
      tray={tray}
    >
      <IconButton
        icon={Lightbulb}
        label="Hint"
        tip="A region, then a piece, then the whole plan"
        hotkey="H"
        pressed={coach.depth !== "none"}
        onClick={() => store.send("hint", {})}
      />
    </Toolbar>
  );
}
