import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Header } from "../../shell/header";
import { dailyTitle } from "../../shell/today/link";
import { Logo } from "../art/logo";
import { stratumOf } from "../art/strata";
import { reviewParts } from "../coach/review";
import { Frame } from "../frame";
import { Reveal } from "../panels/reveal";
import { playSoundFor } from "../sounds";
import { campParts } from "./camp";
import { SiteDeck } from "./deck";
import { Help } from "./help";
import { SitePrompt } from "./prompt";
import { SiteBoard } from "./site-board";
import { Stats } from "./stats";
import type { Moment, Store } from "./store";
import { Survey } from "./survey";
import { Trail } from "./trail";
import { Victory } from "./victory";

type Parts = Pick<ComponentProps<typeof Frame>, "stats" | "strata" | "board" | "prompt" | "deck">;

interface Props {
  store: Store;
  /** A button for the header. */
  children: ComponentChildren;
}

/** An expedition being played. */
export function ExpeditionTable({ store, children }: Props): JSX.Element {
  useLayoutEffect(
    () =>
      store.onEvent((event, { site, events }) => {
        // Of the tiles that burst at once, only the richest is heard.
        const richest = events
          .filter(({ kind }) => kind === event.kind)
          .sort((a, b) => b.pebble - a.pebble);
        const stack = { depth: site.layers.length, total: 2 * site.plot.quota };
        if (event === richest[0]) playSoundFor(event, site.layer, stack);
      }),
    [store],
  );

  const moment = store.now.value;
  return (
    <Frame
      header={
        <Header store={store} logo={<Logo caption={titleOf(moment)}>Dig</Logo>}>
          <Help />
          {children}
        </Header>
      }
      stratum={moment.camp ? "turf" : stratumOf(store.shownLayer, moment.site.layers.length)}
      aspect={1}
      {...partsOf(store)}
    />
  );
}

function titleOf({ day, rank, isPractice }: Moment): string {
  if (isPractice) return "Practice";
  if (day !== null) return dailyTitle({ day, isLate: false });
  return rank === 1 ? "Expedition" : `Rank ${rank}`;
}

function partsOf(store: Store): Parts {
  const moment = store.now.value;
  const { site, camp, stage, soFar, stops, isPractice } = moment;
  const stats = <Stats moment={moment} />;
  const trail = <Trail visits={soFar.visits} stops={stops} belt={(camp ?? site).belt} />;
  if (camp) return { stats, strata: trail, ...campParts(store, camp) };

  const board = <SiteBoard store={store} />;
  const review = reviewParts(store.coach, site.plot.side);
  if (review) return { board, ...review };

  const rest = { stats, prompt: <SitePrompt store={store} />, deck: <SiteDeck store={store} /> };
  if (!site.isOver) return { ...rest, board, strata: <Survey store={store} /> };
  if (stage === "won" && !isPractice)
    return { ...rest, board: <Victory moment={moment} />, strata: trail };
  const reveal = (
    <Reveal
      layers={site.layers}
      width={site.plot.side}
      shown={store.shownLayer}
      onChoose={(z) => store.peek(z)}
    />
  );
  return { ...rest, board, strata: site.layers.length > 1 ? reveal : trail };
}
