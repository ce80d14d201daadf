import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Header } from "../shell/header";
import { dailyTitle } from "../shell/today/link";
import { Logo } from "./art/logo";
import { stratumOf } from "./art/strata";
import { RoundBoard } from "./board/round-board";
import { reviewParts } from "./coach/review";
import { Frame } from "./frame";
import { Cutaway } from "./panels/cutaway";
import { Deck } from "./panels/deck";
import { Help } from "./panels/help";
import { hoardCaption } from "./panels/hoard";
import { Prompt } from "./panels/prompt";
import { Reveal } from "./panels/reveal";
import { Stats } from "./panels/stats";
import { playSoundFor } from "./sounds";
import type { Moment, Store } from "./store";

interface Props {
  store: Store;
  onNext: () => void;
  /** A button for the header. */
  children: ComponentChildren;
}

/** A round being played, in any mode or as a workshop's trial. */
export function Table({ store, onNext, children }: Props): JSX.Element {
  useLayoutEffect(
    () => store.onEvent((event, { round }) => playSoundFor(event, round.layer, round.terms)),
    [store],
  );

  const moment = store.now.value;
  const { layer, layers, terms, clue, ending } = moment.round;
  const title = titleOf(moment);
  const peek = (chosen: number): void => {
    store.peeking.value = chosen;
  };
  return (
    <Frame
      header={
        <Header store={store} logo={<Logo caption={title}>Dig</Logo>}>
          <Help clue={clue} />
          {children}
        </Header>
      }
      stratum={stratumOf(store.shownLayer, terms.depth)}
      aspect={terms.width / terms.height}
      stats={<Stats title={title} moment={moment} />}
      strata={
        ending ? (
          <Reveal layers={layers} width={terms.width} shown={store.shownLayer} onChoose={peek} />
        ) : (
          <Cutaway
            layer={layer}
            depth={terms.depth}
            captions={layers.map(({ left }) => (left ? hoardCaption(left) : undefined))}
          />
        )
      }
      board={<RoundBoard store={store} />}
      prompt={<Prompt store={store} />}
      deck={<Deck store={store} onNext={onNext} />}
      {...reviewParts(store.coach, terms.width)}
    />
  );
}

function titleOf({ career, isPractice, daily }: Moment): string {
  if (isPractice) return "Practice";
  if (daily) return dailyTitle(daily);
  switch (career.type) {
    case "normal":
      return "Normal";
    case "motherlode":
      return "Motherlode";
    case "prospector":
      return "Prospector";
    case "trial":
      return "Workshop trial";
  }
}
