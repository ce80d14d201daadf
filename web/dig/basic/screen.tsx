import { Shovel } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { Header } from "../../shell/header";
import { type PlainMessageId, t } from "../../shell/messages";
import { Cutaway } from "../round/cutaway";
import { Help } from "../round/help";
import { ContinueButton } from "../round/main-button";
import { type HeaderMenu, RoundScreen, useSounds } from "../round/screen";
import { layerCaption } from "./layer-caption";
import { lessonFor } from "./lessons";
import { promptFor } from "./prompt";
import { ShopButton } from "./shop";
import { Stats } from "./stats";
import type { BasicState, BasicStore } from "./store";

interface Props {
  store: BasicStore;
  onNext: () => void;
  menu?: HeaderMenu;
  /** A button for the header. */
  children?: ComponentChildren;
}

const descriptions: Record<
  BasicState["mode"]["type"],
  [name: PlainMessageId, help: PlainMessageId]
> = {
  normalView: ["dig.mode.normal", "dig.help.detail.normal"],
  hideMethodTrial: ["dig.mode.trial", "dig.help.detail.normal"],
  motherlode: ["dig.mode.motherlode", "dig.help.detail.motherlode"],
  prospectorView: ["dig.mode.prospector", "dig.help.detail.prospector"],
};

/** The screen of Normal, Motherlode and Prospector, and of a stack from the workshop. */
export function BasicScreen({ store, onNext, menu, children }: Props): JSX.Element {
  useSounds(store);
  const state = store.now.value;
  const { round, mode, isPractice } = state;
  const [name, help] = descriptions[mode.type];
  const caption = t(isPractice ? "dig.mode.practice" : name);
  const isNewcomer = state.isFirstRound && mode.type !== "hideMethodTrial";
  const afterRound = (
    <>
      {state.canChallenge && <ChallengeButton store={store} isShort />}
      <ContinueButton icon={Shovel} label={t("dig.button.nextRound")} onClick={onNext} />
    </>
  );
  const shop = mode.type === "prospectorView" && <ShopButton {...{ store, mode }} />;
  return (
    <RoundScreen
      store={store}
      header={
        <Header {...{ store, caption }} {...menu}>
          <Help store={store} keys={shop ? [["U", t("dig.shop.title")]] : []}>
            <p>{t(help)}</p>
          </Help>
          {children}
        </Header>
      }
      stats={<Stats state={state} />}
      sideView={
        <Cutaway
          layer={round.layer}
          depth={round.terms.depth}
          captions={round.layers.map(({ left }) => (left ? layerCaption(left) : undefined))}
        />
      }
      prompt={promptFor(state)}
      lesson={isNewcomer ? lessonFor(round) : undefined}
      isNewcomer={isNewcomer}
      buttons={{ always: shop, afterRound }}
    />
  );
}
