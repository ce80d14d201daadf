import { Compass, Share2, Tent } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import { dailyTitle } from "../../shell/today/link";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { Logo } from "../art/logo";
import { Frame } from "../round/frame";
import { Help } from "../round/help";
import { ContinueButton } from "../round/main-button";
import { RoundScreen, useSounds } from "../round/screen";
import { campParts } from "./camp";
import { NewRunDialog } from "./new-run";
import { promptFor } from "./prompt";
import { ResultShare } from "./share";
import { SiteOverview } from "./site-overview";
import { Stats } from "./stats";
import type { ExpeditionState, ExpeditionStore } from "./store";
import { Trail } from "./trail";
import { Victory } from "./victory";

interface Props {
  store: ExpeditionStore;
  /** A button for the header. */
  children: ComponentChildren;
}

/** Expedition's screen, which shows either a site or the camp between two sites. */
export function ExpeditionScreen({ store, children }: Props): JSX.Element {
  useSounds(store);
  const state = store.now.value;
  const { round, camp, stage, soFar, siteCount, isPractice } = state;
  const header = (
    <Header store={store} logo={<Logo caption={titleOf(state)}>Dig</Logo>}>
      <Help store={store} keys={[["1 to 3", "Choose a card, in camp"]]}>
        <p>
          <strong>Meet the quota at eight sites</strong> before your digs run out. Each site hides
          its pebble by a rule, which its small picture shows. Finds are richer in each layer.
        </p>
        <p>
          <strong>What is left over counts.</strong> Spare digs go on to the next site. Spare pebble
          goes into your purse, which buys tools, makes up a near miss, and is your score.
        </p>
      </Help>
      {children}
    </Header>
  );
  const stats = <Stats state={state} />;
  const trail = (
    <Trail visits={soFar.visits} siteCount={siteCount} belt={camp?.belt ?? round.tools} />
  );
  if (camp) {
    const parts = { header, stats, sideView: trail, ...campParts(store, camp) };
    return <Frame stratum="turf" aspect={1} {...parts} />;
  }

  const isWon = stage === "won" && !isPractice;
  return (
    <RoundScreen
      {...{ store, header, stats }}
      sideView={<SiteOverview store={store} />}
      prompt={promptFor(state)}
      buttons={{ afterRound: <AfterSiteButtons store={store} /> }}
      resultSideView={(isWon || round.layers.length === 1) && trail}
      resultBoard={isWon && <Victory state={state} />}
    />
  );
}

function titleOf({ day, rank, isPractice }: ExpeditionState): string {
  if (isPractice) return "Practice";
  if (day !== null) return dailyTitle({ day, isLate: false });
  return rank === 1 ? "Expedition" : `Rank ${rank}`;
}

function AfterSiteButtons({ store }: { store: ExpeditionStore }): JSX.Element {
  const [chooseRun, dialog] = useDialog(<NewRunDialog store={store} />);
  if (store.now.value.stage === "tally")
    return (
      <ContinueButton icon={Tent} label="On to camp" onClick={() => store.send("makeCamp", {})} />
    );
  return (
    <>
      <DialogButton icon={Share2} label="Share">
        <ResultShare store={store} />
      </DialogButton>
      <ContinueButton icon={Compass} label="New run" onClick={chooseRun} />
      {dialog}
    </>
  );
}
