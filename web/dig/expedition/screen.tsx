import { Compass, Landmark, RotateCcw, Share2, Tent } from "lucide-preact";
import type { JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { Header } from "../../shell/header";
import { rich, t, textOf } from "../../shell/messages";
import { dailyTitle } from "../../shell/today/link";
import { Button } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { Help } from "../round/help";
import { ContinueButton } from "../round/main-button";
import { type HeaderMenu, RoundScreen, useSounds } from "../round/screen";
import { BossSketch, bossName, bossRule } from "./bosses";
import { CampScreen } from "./camp";
import { AfterDailyButtons, dailyPromptFor, useLeaveFinishedDaily } from "./daily";
import { lessonFor } from "./lessons";
import { describeNewTreasures, MuseumDialog } from "./museum";
import { NewRunDialog } from "./new-run";
import { promptFor } from "./prompt";
import { RulePicture } from "./rule-picture";
import { Horizon, landscapeOf } from "./scenery";
import { ResultShare } from "./share";
import { ShapeCard, SiteOverview } from "./site-overview";
import { Stats } from "./stats";
import type { ExpeditionState, ExpeditionStore } from "./store";
import { Tally } from "./tally";
import { Trail } from "./trail";
import { Victory } from "./victory";

interface Props {
  store: ExpeditionStore;
  menu: HeaderMenu;
}

/** Expedition's screen, which shows either a site or the camp between two sites. */
export function ExpeditionScreen({ store, menu }: Props): JSX.Element {
  useSounds(store);
  useLeaveFinishedDaily(store);
  const state = store.now.value;
  const { round, site, camp, stage, isPractice, isFirstRun } = state;
  const [openMuseum, museumDialog] = useDialog(<MuseumDialog state={state} />);
  const [chooseRun, newRunDialog] = useDialog(<NewRunDialog store={store} onMuseum={openMuseum} />);
  const modes = (
    <>
      <div class="button-row">
        <Button icon={RotateCcw} onClick={chooseRun}>
          {t("dig.run.new")}
        </Button>
        <Button icon={Landmark} onClick={openMuseum}>
          {t("dig.museum.name")}
        </Button>
      </div>
      {menu.modes}
    </>
  );
  const bossCards = site.boss
    ? [{ picture: <BossSketch boss={site.boss} />, text: bossRule(site.boss) }]
    : [];
  const header = (
    <Header store={store} caption={captionOf(state)} {...menu} modes={modes}>
      <Help
        store={store}
        cards={[...bossCards, { picture: <RulePicture {...site} />, text: textOf(site.rule) }]}
        keys={[[t("dig.help.key.range", { first: 1, last: 3 }), t("dig.help.action.card")]]}
      >
        <p>{t("dig.help.detail.target")}</p>
        <p>{t("dig.help.detail.expedition")}</p>
        <p>{t("dig.help.detail.bosses")}</p>
        {state.bosses.map(
          (boss, index) =>
            boss && (
              <p key={boss}>
                {rich("dig.help.detail.item", {
                  name: t("dig.run.bossAt", { boss: bossName(boss), site: index + 1 }),
                  rule: bossRule(boss),
                })}
              </p>
            ),
        )}
      </Help>
      {newRunDialog}
      {museumDialog}
    </Header>
  );
  if (camp) return <CampScreen {...{ store, camp, header }} />;

  // The tally makes way when the player asks to look at a layer.
  const showsTally = stage === "tally" && !isPractice && store.viewedLayer.value === undefined;
  const isWon = stage === "won" && !isPractice;
  return (
    <RoundScreen
      {...{ store, header }}
      stats={
        <>
          {round.terms.depth === 1 && !round.ending && <ShapeCard store={store} />}
          <Stats store={store} />
          <p class="visually-hidden" aria-live="polite">
            {describeNewTreasures(state)}
          </p>
        </>
      }
      sideView={<SiteOverview store={store} />}
      prompt={dailyPromptFor(state) ?? promptFor(state)}
      lesson={lessonFor(state)}
      isNewcomer={isFirstRun}
      buttons={{ afterRound: <AfterSiteButtons store={store} onPlayAgain={chooseRun} /> }}
      landscape={landscapeOf(site)}
      backdrop={
        <Horizon site={site}>
          <Trail state={state} />
        </Horizon>
      }
      overBoard={showsTally && round.scoring && <Tally state={state} scoring={round.scoring} />}
      resultSideView={
        round.layers.length === 1 && (
          <div class="side-trail">
            <Trail state={state} />
          </div>
        )
      }
      resultBoard={isWon && <Victory state={state} onMuseum={openMuseum} />}
    />
  );
}

function captionOf({ daily, rank, isPractice }: ExpeditionState): string {
  if (isPractice) return t("dig.mode.practice");
  if (daily) return dailyTitle(daily);
  return rank === 1 ? t("dig.mode.expedition") : t("dig.run.rank", { rank });
}

function AfterSiteButtons({
  store,
  onPlayAgain,
}: {
  store: ExpeditionStore;
  onPlayAgain: () => void;
}): JSX.Element {
  const { stage, daily } = store.now.value;
  if (stage === "tally")
    return (
      <ContinueButton
        icon={Tent}
        label={t("dig.button.camp")}
        onClick={() => store.send("makeCamp", {})}
      />
    );
  if (daily) return <AfterDailyButtons {...{ store, daily }} />;
  return (
    <>
      <DialogButton icon={Share2} label={t("shell.share")}>
        <ResultShare store={store} />
      </DialogButton>
      <ChallengeButton store={store} isShort />
      <ContinueButton icon={Compass} label={t("dig.button.playAgain")} onClick={onPlayAgain} />
    </>
  );
}
