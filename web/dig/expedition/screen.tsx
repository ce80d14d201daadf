import { Compass, RotateCcw, Share2, Tent } from "lucide-preact";
import type { JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { Header } from "../../shell/header";
import { t, textOf } from "../../shell/messages";
import { dailyTitle } from "../../shell/today/link";
import { Button } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { Cutaway } from "../round/cutaway";
import { Frame } from "../round/frame";
import { Help } from "../round/help";
import { ContinueButton } from "../round/main-button";
import { type HeaderMenu, RoundScreen, useSounds } from "../round/screen";
import { campParts, introducesLayers } from "./camp";
import { AfterDailyButtons, dailyPromptFor, useLeaveFinishedDaily } from "./daily";
import { lessonFor } from "./lessons";
import { NewRunDialog } from "./new-run";
import { promptFor } from "./prompt";
import { RulePicture } from "./rule-picture";
import { ResultShare } from "./share";
import { ShapeCard, SiteOverview } from "./site-overview";
import { Stats } from "./stats";
import type { ExpeditionState, ExpeditionStore } from "./store";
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
  const { round, site, camp, stage, soFar, siteCount, isPractice, isFirstRun } = state;
  const [chooseRun, newRunDialog] = useDialog(<NewRunDialog store={store} />);
  const modes = (
    <>
      <Button icon={RotateCcw} onClick={chooseRun}>
        {t("dig.run.new")}
      </Button>
      {menu.modes}
    </>
  );
  const header = (
    <Header store={store} caption={captionOf(state)} {...menu} modes={modes}>
      <Help
        store={store}
        cards={[{ picture: <RulePicture {...site} />, text: textOf(site.rule) }]}
        keys={[[t("dig.help.key.range", { first: 1, last: 3 }), t("dig.help.action.card")]]}
      >
        <p>{t("dig.help.detail.target")}</p>
        <p>{t("dig.help.detail.expedition")}</p>
      </Help>
      {newRunDialog}
    </Header>
  );
  const stats = <Stats state={state} />;
  const trail = (
    <Trail visits={soFar.visits} siteCount={siteCount} belt={camp?.belt ?? round.tools} />
  );
  if (camp) {
    const sideView = introducesLayers(state) ? <Cutaway layer={0} depth={3} /> : trail;
    const parts = { header, stats, sideView, ...campParts(store, camp) };
    return <Frame stratum="turf" aspect={1} {...parts} />;
  }

  const isWon = stage === "won" && !isPractice;
  return (
    <RoundScreen
      {...{ store, header }}
      stats={
        <>
          {round.terms.depth === 1 && !round.ending && <ShapeCard store={store} />}
          {stats}
        </>
      }
      sideView={<SiteOverview store={store} />}
      prompt={dailyPromptFor(state) ?? promptFor(state)}
      lesson={lessonFor(state)}
      isNewcomer={isFirstRun}
      buttons={{ afterRound: <AfterSiteButtons store={store} onPlayAgain={chooseRun} /> }}
      resultSideView={(isWon || round.layers.length === 1) && trail}
      resultBoard={isWon && <Victory state={state} />}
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
