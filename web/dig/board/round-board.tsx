import type { RoundView, TileSight } from "@core/dig";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { coachMarks } from "../coach/marks";
import type { Store } from "../store";
import { Board } from "./board";

/** After a burst, a drop or a scan, a tap on that tile means something else. It waits this long. */
const SETTLE_MS = 400;

/** The board of a `Round`: it turns the player's gestures into the store's requests. */
export function RoundBoard({ store }: { store: Store }): JSX.Element {
  const settling = useRef({ tile: -1, layer: 0, until: 0 });
  const events = useMemo(() => store.onEvent.bind(store), [store]);

  const now = (): RoundView => store.now.peek().round;
  const sightOf = (tile: number): TileSight | undefined => now().layers[now().layer]?.tiles?.[tile];
  const stands = (tile: number): boolean => sightOf(tile)?.digs !== 0;

  const tap = (tile: number): void => {
    const last = settling.current;
    const isSameTile = tile === last.tile && now().layer === last.layer;
    if (now().ending || (isSameTile && performance.now() < last.until)) return;
    const isDig = stands(tile) && !store.scanning.peek();
    if (store.scanning.peek()) store.send("move", { act: "scan", tile });
    else store.send("tap", { tile });
    if (isDig && stands(tile)) return;
    settling.current = { tile, layer: now().layer, until: performance.now() + SETTLE_MS };
  };

  // Where there are flags, a long press on a whole tile is for them.
  const hold = (tile: number): boolean => {
    const digs = stands(tile) && (now().clue === "none" || Boolean(sightOf(tile)?.damage));
    if (digs) tap(tile);
    return digs;
  };
  const flag = (tile: number): void => void store.send("flag", { tile });

  const { terms, layers, clue, ending, canDrop } = store.round;
  const { width, height, depth, total } = terms;
  const isDigging = !store.now.value.round.ending && !store.scanning.value;
  const tiles = layers[store.shownLayer]?.tiles ?? [];
  return (
    <Board
      {...{ width, height, depth, total, clue, canDrop, tiles, events }}
      layer={store.shownLayer}
      overlays={tiles.map((tile, index) => coachMarks(store.coach, tile, index, width))}
      over={ending !== null}
      aiming={store.scanning.value}
      onTap={tap}
      onHold={isDigging ? hold : undefined}
      onFlag={isDigging && clue !== "none" ? flag : undefined}
    />
  );
}
