import type { SiteTile } from "@core/expedition";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import type { Overlay } from "../board/tile";
import { coachMarks, Ring } from "../coach/marks";
import { groundMarks } from "./hazard-art";
import type { Store } from "./store";

/** The board of a site: it turns the player's gestures into the store's requests. */
export function SiteBoard({ store }: { store: Store }): JSX.Element {
  const events = useMemo(() => store.onEvent.bind(store), [store]);
  const { site, shownLayer: layer, coach } = store;
  const { side, worths, finds, danger } = site.plot;
  const tiles = site.layers[layer]?.tiles ?? [];
  const [armed, topic] = [store.armed.value, store.topic.value];
  const isPlaying = !site.isOver && !coach.review.value;
  const isHere = layer === site.layer;

  // A drop is for good, so a tap on a hole only explains it until Drop has been pressed.
  const tap = (tile: number): void => {
    if (!isPlaying) return;
    if (!isHere) store.peek(site.layer);
    else if (!armed && tiles[tile]?.digs === 0) store.explain({ hole: tile });
    else store.send("move", { act: armed ?? "dig", tile });
  };
  const flag = (tile: number): void => void store.send("flag", { tile });

  const isCounted = (index: number): boolean => {
    if (typeof topic !== "object" || !("hole" in topic)) return false;
    const across = Math.abs((index % side) - (topic.hole % side));
    return across <= 1 && Math.abs(Math.floor(index / side) - Math.floor(topic.hole / side)) <= 1;
  };
  const marksOf = (tile: SiteTile, index: number): Overlay[] => {
    const isTarget =
      armed === "drop" ? tile.digs === 0 && !coach.hint.value : tile.digs > 0 && isCounted(index);
    return [
      ...groundMarks(tile, danger),
      ...(isTarget ? [{ art: <Ring kind="because" /> }] : []),
      ...(isHere ? coachMarks(coach, tile, index, side) : []),
    ];
  };

  return (
    <Board
      {...{ layer, tiles, events }}
      width={side}
      height={side}
      depth={worths.length}
      clue="neighbours"
      total={finds * worths.reduce((sum, worth) => sum + worth)}
      over={site.isOver}
      aiming={armed !== undefined}
      distant={isPlaying && !isHere}
      overlays={tiles.map(marksOf)}
      onTap={tap}
      onFlag={isPlaying && isHere && !armed ? flag : undefined}
    />
  );
}
