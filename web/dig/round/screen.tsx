import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stratumOf } from "../art/strata";
import { Board } from "../board/board";
import { reviewParts } from "../coach/review";
import { Frame } from "./frame";
import { RoundPrompt } from "./prompt";
import type { PromptText } from "./prompt-box";
import { Reveal } from "./reveal";
import { playSoundFor } from "./sounds";
import type { AnyRoundStore } from "./store";
import { type ModeButtons, Toolbar } from "./toolbar";

interface Props {
  store: AnyRoundStore;
  /** The header is left out when the round is shown inside the workshop. */
  header?: ComponentChildren;
  stats: ComponentChildren;
  /** The side view of the layers during the round. */
  sideView: ComponentChildren;
  /** What the mode says about the opening, the last move or the result. */
  prompt: PromptText;
  buttons: ModeButtons;
  /** Replaces the maps of the layers that are shown after the round. */
  resultSideView?: ComponentChildren;
  /** Replaces the board after the round, unless the player opens the review. */
  resultBoard?: ComponentChildren;
}

/** Plays a sound for each of the store's events. */
export function useSounds(store: AnyRoundStore): void {
  useLayoutEffect(
    () =>
      store.onEvent((event) => {
        // If several tiles burst at once, only the richest one is heard.
        const { events, round } = store.state;
        const alike = events.filter(({ kind }) => kind === event.kind);
        if (event === alike.sort((a, b) => b.pebble - a.pebble)[0]) playSoundFor(event, round);
      }),
    [store],
  );
}

/** The screen on which a round of any mode is played. */
export function RoundScreen(props: Props): JSX.Element {
  const { store, header, stats, sideView, prompt, buttons, resultSideView, resultBoard } = props;
  const { terms, layers, ending } = store.round;
  const review = reviewParts(store.coach, terms.width);
  const reveal = resultSideView || (
    <Reveal
      layers={layers}
      width={terms.width}
      shown={store.shownLayer}
      onChoose={(layer) => store.viewLayer(layer)}
    />
  );
  return (
    <Frame
      {...{ header, stats }}
      stratum={stratumOf(store.shownLayer, terms.depth)}
      aspect={terms.width / terms.height}
      sideView={ending ? reveal : sideView}
      board={(!review && resultBoard) || <Board store={store} />}
      prompt={<RoundPrompt store={store} modeText={prompt} />}
      toolbar={<Toolbar store={store} {...buttons} />}
      {...review}
    />
  );
}
