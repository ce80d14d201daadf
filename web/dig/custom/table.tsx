import type { MatchView } from "@core/lab";
import { Layers, Trophy } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PebbleIcon } from "../art/sprites";
import { stratumOf } from "../art/strata";
import { Frame } from "../frame";
import { rounded } from "../numbers";
import { Cutaway } from "../panels/cutaway";
import { DigsStat, Stat, StatsPlate } from "../panels/stats-plate";
import { playSoundFor } from "../sounds";
import { MatchBoard } from "./board";
import { MatchDeck } from "./deck";
import { MatchPrompt } from "./prompt";
import type { Store } from "./store";

interface Props {
  store: Store;
  match: MatchView;
  /** Without one, it is a part of another screen. */
  header?: ComponentChildren;
  /** More buttons for the deck. */
  children?: ComponentChildren;
}

/** Keeps the store's round on show. Returns the match, once there is one. */
export function useMatch(store: Store): MatchView | undefined {
  useLayoutEffect(() => store.catchUp(), [store, store.round]);
  return store.played.value?.match;
}

/** A round of a custom mode being played. */
export function MatchTable({ store, match, header, children }: Props): JSX.Element {
  const { terms, layer, digsLeft, score, goal, finish } = match;
  useLayoutEffect(
    () =>
      store.onMoveEvent((event) =>
        playSoundFor(event, layer, { ...terms, total: Math.max(1, terms.total, event.pebble) }),
      ),
    [store, layer, terms],
  );
  const shown = store.peeking.value ?? layer;
  const peek = (chosen: number): void => {
    store.peeking.value = chosen;
  };
  const best = store.mode?.tally.best ?? null;
  return (
    <Frame
      header={header}
      stratum={stratumOf(shown, terms.depth)}
      aspect={terms.width / terms.height}
      stats={
        <StatsPlate label="Score">
          {digsLeft !== null && <DigsStat digs={digsLeft} isOver={finish !== null} />}
          {terms.depth > 1 && (
            <Stat
              label="Layer"
              value={`${layer + 1}/${terms.depth}`}
              icon={<Layers aria-hidden />}
            />
          )}
          <Stat kind="won" label="Score" value={rounded(score)} icon={<PebbleIcon />} />
          <Stat label="Goal" value={rounded(goal)} />
          {best !== null && (
            <Stat label="Best" value={rounded(best)} icon={<Trophy aria-hidden />} />
          )}
        </StatsPlate>
      }
      strata={
        <Cutaway
          {...{ layer, shown }}
          depth={terms.depth}
          onChoose={terms.depth > 1 ? peek : undefined}
        />
      }
      board={<MatchBoard store={store} match={match} />}
      prompt={<MatchPrompt store={store} match={match} />}
      deck={
        <>
          {children}
          <MatchDeck store={store} match={match} />
        </>
      }
    />
  );
}
