import { CalendarCheck, Shovel } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import { dailyTitle } from "../../shell/today/link";
import { showDayResults } from "../../shell/today/opener";
import { IconButton } from "../../shell/ui/button";
import { Logo } from "../art/logo";
import { Cutaway } from "../round/cutaway";
import { Help } from "../round/help";
import { ContinueButton } from "../round/main-button";
import { RoundScreen, useSounds } from "../round/screen";
import { layerCaption } from "./layer-caption";
import { promptFor } from "./prompt";
import { ShopButton } from "./shop";
import { Stats } from "./stats";
import type { BasicState, BasicStore } from "./store";

interface Props {
  store: BasicStore;
  onNext: () => void;
  /** A button for the header. */
  children: ComponentChildren;
}

const normalHelp =
  "The side view shows what each layer still holds. Staying up nearly always pays a little. Diving pays more on average, but often nothing. In Normal, the pebble that you win takes you up the levels, where the stacks are richer and harder.";

const descriptions: Record<BasicState["mode"]["type"], [title: string, help: string]> = {
  normalView: ["Normal", normalHelp],
  hideMethodTrial: ["Workshop trial", normalHelp],
  motherlode: [
    "Motherlode",
    "One tile holds everything. Find it before your digs run out. If you drop past it, you lose. A 1 with no lode beside it means straight down. Corners make good first digs.",
  ],
  prospectorView: [
    "Prospector",
    "Pebble lies in veins that wind through each layer and on down, richer as they go. Spend it in the shop. The stack under Today is the same for everyone, and you get one try.",
  ],
};

/** The screen of Normal, Motherlode and Prospector, and of a stack from the workshop. */
export function BasicScreen({ store, onNext, children }: Props): JSX.Element {
  useSounds(store);
  const state = store.now.value;
  const { round, mode, daily, isPractice } = state;
  const [name, help] = descriptions[mode.type];
  const title = isPractice ? "Practice" : daily ? dailyTitle(daily) : name;
  const afterRound = daily ? (
    <>
      <IconButton icon={Shovel} label="Dig on" tip="Back to your own stack" onClick={onNext} />
      <ContinueButton
        icon={CalendarCheck}
        label="See my day"
        onClick={() => showDayResults(daily)}
      />
    </>
  ) : (
    <ContinueButton icon={Shovel} label="Next stack" onClick={onNext} />
  );
  const shop = mode.type === "prospectorView" && !daily && <ShopButton {...{ store, mode }} />;
  return (
    <RoundScreen
      store={store}
      header={
        <Header store={store} logo={<Logo caption={title}>Dig</Logo>}>
          <Help store={store} keys={shop ? [["U", "Shop"]] : []}>
            <p>{help}</p>
          </Help>
          {children}
        </Header>
      }
      stats={<Stats {...{ title, state }} />}
      sideView={
        <Cutaway
          layer={round.layer}
          depth={round.terms.depth}
          captions={round.layers.map(({ left }) => (left ? layerCaption(left) : undefined))}
        />
      }
      prompt={promptFor(state)}
      buttons={{ always: shop, afterRound }}
    />
  );
}
