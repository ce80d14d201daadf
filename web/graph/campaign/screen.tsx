import coin from "@pictures/coin";
import { Lightbulb, PencilRuler, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { DailyShare } from "../../shell/today/daily-share";
import { dailyTitle, friendsScore } from "../../shell/today/link";
import { IconButton } from "../../shell/ui/button";
import { Picture } from "../../shell/ui/picture";
import { ShareDialog } from "../../shell/ui/share";
import { PauseButton, SpeedButton } from "../controls/buttons";
import { GraphScreen } from "../layout/screen";
import { levelTitle, textOfLevel } from "../level-text";
import { Card } from "../puzzle/card";
import { MapDescription } from "../puzzle/description";
import { GoalBar, Stars, withPreview } from "../puzzle/goal";
import { PuzzleHelp } from "../puzzle/help";
import { PuzzleMap } from "../puzzle/map";
import { ShowIf, Toolbar } from "../puzzle/toolbar";
import type { CampaignProps, CampaignStore } from "../store";
import { useWorld } from "../use-world";
import { LevelCard } from "./card";
import { usePutDraftAway } from "./path";
import { type Stage, useStage } from "./stage";
import { canImprove, starTarget, VictoryButtons } from "./victory";

type StageProps = CampaignProps & { stage: Stage };

export function CampaignScreen({ store }: { store: CampaignStore }): JSX.Element {
  useWorld(store);
  usePutDraftAway(store);
  const view = store.now.value;
  const { level, daily } = view;
  const props = { store, view, stage: useStage({ store, view }) };
  const caption = daily ? dailyTitle(daily) : levelTitle(textOfLevel(level).name, level.number);

  return (
    <GraphScreen
      isDusk
      store={store}
      caption={caption}
      help={<PuzzleHelp />}
      button={<HeaderButton {...props} />}
      share={daily ? <DailyShare game="graph" day={daily.day} /> : <ShareLevel {...props} />}
    >
      <main class="puzzle" data-tool={view.tool}>
        <LevelGoal {...props} />
        <PuzzleMap store={store} inert={view.question?.type === "makeDailyLevel"}>
          <MapDescription view={view} area={level.area} structs={level.structs} />
        </PuzzleMap>
        <Card key={`${level.id} ${caption}`} view={view}>
          <LevelCard {...props} />
        </Card>
        <LevelToolbar {...props} />
      </main>
    </GraphScreen>
  );
}

function ShareLevel({ store, view }: CampaignProps): JSX.Element {
  const query = store.core.call("getLevelLink", textOfLevel(view.level));
  return (
    <ShareDialog
      title={t("graph.share.level")}
      about={t("graph.share.level.about")}
      link={linkTo("graph/campaign", query)}
    />
  );
}

function RestartButton({ store }: CampaignProps): JSX.Element {
  const restart = (): void => {
    store.send("centerCamera", {});
    store.send("clear", {});
  };
  return (
    <IconButton
      icon={RotateCcw}
      label={t("graph.restart")}
      tip={t("graph.restart.tip")}
      onClick={restart}
    />
  );
}

function HeaderButton({ stage, ...props }: StageProps): JSX.Element | null {
  if (props.view.level.id !== "draft") {
    // A result that can be improved has its own way back to building.
    return stage.showsResult && canImprove(props.view) ? null : <RestartButton {...props} />;
  }
  const edit = (): void => location.assign("#/graph/editor");
  return <IconButton icon={PencilRuler} label={t("graph.level.edit")} onClick={edit} />;
}

function LevelGoal({ view }: CampaignProps): JSX.Element {
  const { level, daily, cost, editPreview } = view;
  const friendsCost = daily ? friendsScore("graph", daily) : undefined;
  const { stars: count = 3, cost: starCost = 0 } = starTarget(level) ?? {};
  const stars = <Stars count={count} size={12} />;
  return (
    <GoalBar view={view}>
      {view.pieces.length > 0 && (
        <span class="tag">
          <Picture art={coin} />
          <span>{rich("graph.goal.cost", { cost: withPreview(cost, editPreview?.cost) })}</span>
        </span>
      )}
      {friendsCost !== undefined && (
        <span class="tag">{t("graph.goal.friend", { cost: friendsCost })}</span>
      )}
      {friendsCost === undefined && starCost > 0 && (
        <span class="tag star-cost">{rich("graph.goal.starCost", { stars, cost: starCost })}</span>
      )}
    </GoalBar>
  );
}

function LevelToolbar({ stage, ...props }: StageProps): JSX.Element {
  const { level, coach, tutorial, paused } = props.view;
  const isBasic = (tutorial !== null && tutorial.action !== "move") || level.number === 1;
  const tray = (
    <>
      <SpeedButton {...props} />
      {level.id === "draft" && <RestartButton {...props} />}
    </>
  );
  const result = stage.showsResult && <VictoryButtons {...props} onImprove={stage.keepBuilding} />;
  return (
    <Toolbar {...props} isBasic={isBasic} tray={tray} replacement={result}>
      <ShowIf when={!isBasic}>
        <IconButton
          icon={Lightbulb}
          label={t("graph.hint")}
          tip={t("graph.hint.tip")}
          hotkey="H"
          pressed={coach.depth !== "none"}
          onClick={stage.askForHint}
        />
      </ShowIf>
      <ShowIf when={paused}>
        <PauseButton {...props} />
      </ShowIf>
    </Toolbar>
  );
}
