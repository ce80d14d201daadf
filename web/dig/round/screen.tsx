import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MoodContext, moodAfter } from "../art/mole";
import { stratumOf } from "../art/strata";
import { Board } from "../board/board";
import { reviewParts } from "../coach/review";
import { FlagButton } from "./flag-button";
import { Frame } from "./frame";
import { aimLesson, type Lesson } from "./lessons";
import { RoundPrompt } from "./prompt";
import type { PromptText } from "./prompt-box";
import { Reveal } from "./reveal";
import { playSoundFor } from "./sounds";
import type { AnyRoundStore } from "./store";
import { type ModeButtons, Toolbar } from "./toolbar";

/** What the header's menu holds. */
export interface HeaderMenu {
  modes: JSX.Element;
  share?: JSX.Element | false;
}

interface Props {
  store: AnyRoundStore;
  /** The header is left out when the round is shown inside the workshop. */
  header?: ComponentChildren;
  stats: ComponentChildren;
  /** The side view of the layers during the round. A stack of one layer shows none. */
  sideView: ComponentChildren;
  /** What the mode says about the opening, the last move or the result. */
  prompt: PromptText;
  /** The idea that the mode would teach now. */
  lesson?: Lesson;
  /** Whether to show the player how to aim a drop or a tool. */
  isNewcomer?: boolean;
  buttons: ModeButtons;
  /** Replaces the maps of the layers that are shown after the round. */
  resultSideView?: ComponentChildren;
  /** Replaces the board and the side view after the round, unless the player opens the review. */
  resultBoard?: ComponentChildren;
  /** Fills the spare space during a round of one layer. */
  backdrop?: ComponentChildren;
  /** Lies over the board, except in a review. */
  overBoard?: ComponentChildren;
  /** A class that gives the sky and the top layer the colours of a place. */
  landscape?: string;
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

/** A lesson gives way to a hint, and to anything that the player has selected. */
function shownLesson({ store, lesson, isNewcomer }: Props): Lesson | undefined {
  const armed = store.armed.value;
  if (store.state.round.ending || store.coach.hint.value) return undefined;
  if (armed) return isNewcomer ? aimLesson(store.round, armed) : undefined;
  const topic = store.topic.value;
  if (topic && "picture" in topic) return { picture: topic.picture };
  const hasSelection = topic || store.isFlagging.value || store.shownLayer !== store.round.layer;
  return hasSelection ? undefined : lesson;
}

/** The screen on which a round of any mode is played. */
export function RoundScreen(props: Props): JSX.Element {
  const { store, header, stats, sideView, prompt, buttons, resultSideView, resultBoard } = props;
  const { terms, layers, ending } = store.round;
  const lesson = shownLesson(props);
  const review = reviewParts(store.coach, terms.width);
  const hasLayers = terms.depth > 1;
  const reveal = hasLayers && (
    <Reveal
      layers={layers}
      width={terms.width}
      shown={store.shownLayer}
      onChoose={(layer) => store.viewLayer(layer)}
    />
  );
  return (
    <MoodContext value={moodAfter(store.state.events)}>
      <Frame
        {...{ header, stats }}
        landscape={props.landscape}
        backdrop={!hasLayers && !ending && !review && props.backdrop}
        stratum={stratumOf(store.shownLayer, terms.depth)}
        aspect={terms.width / terms.height}
        sideView={ending ? !resultBoard && (resultSideView || reveal) : hasLayers && sideView}
        board={
          (!review && resultBoard) || (
            <>
              {!review && props.overBoard}
              <Board {...{ store, lesson }} />
            </>
          )
        }
        prompt={<RoundPrompt store={store} modeText={[prompt[0], lesson?.text ?? prompt[1]]} />}
        besidePrompt={<FlagButton store={store} />}
        toolbar={<Toolbar store={store} taught={lesson?.press} {...buttons} />}
        {...review}
      />
    </MoodContext>
  );
}
