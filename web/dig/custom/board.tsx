import type { MatchTile, MatchView } from "@core/lab";
import type { JSX } from "preact";
import { Board } from "../board/board";
import type { Overlay } from "../board/tile";
import { groundMarks } from "../expedition/hazard-art";
import "./board.css";
import type { Store } from "./store";

/** The board of a custom mode: it turns the player's gestures into moves. */
export function MatchBoard({ store, match }: { store: Store; match: MatchView }): JSX.Element {
  const { width, height, depth, total } = match.terms;
  const layer = store.peeking.value ?? match.layer;
  const armed = store.armed.value;
  const isPlaying = match.finish === null;
  const isHere = layer === match.layer;

  const flags = store.mode?.flags.filter((spot) => spot.layer === layer).map(({ tile }) => tile);
  const tiles = (match.layers[layer] ?? []).map((tile, index) => ({
    ...tile,
    // A special tile's icon takes the place of its clue.
    clue: tile.special === null ? tile.clue : null,
    flagged: isPlaying && tile.digs > 0 && Boolean(flags?.includes(index)),
  }));

  const tap = (tile: number): void => {
    if (!isPlaying) return;
    if (!isHere) store.peeking.value = undefined;
    else if (armed || tiles[tile]?.digs) store.move({ act: armed ?? "dig", tile });
  };
  const flag = (tile: number): void => void store.send("toggleFlag", { spot: { layer, tile } });

  return (
    <Board
      {...{ width, height, depth, layer, tiles }}
      total={Math.max(1, total)}
      clue={match.clue}
      events={store.onMoveEvent}
      over={!isPlaying}
      aiming={armed !== undefined}
      distant={isPlaying && !isHere}
      overlays={tiles.map((tile) => [
        ...groundMarks(tile, match.hazard),
        ...scriptMarks(tile, match),
      ])}
      onTap={tap}
      onFlag={isPlaying && isHere && !armed && match.hasClues ? flag : undefined}
    />
  );
}

function scriptMarks({ special, label, pebble }: MatchTile, { specials }: MatchView): Overlay[] {
  const kind = specials[special ?? -1];
  const text = kind?.icon ?? label;
  if (!text) return [];
  // It shares a tile with any find, and is squeezed to fit.
  const size = Math.min(pebble ? 13 : 24, 62 / [...text].length);
  const art = (
    <text
      x={20}
      y={pebble ? 8 : 20}
      class={kind ? "script-mark special" : "script-mark"}
      style={{ fontSize: size }}
    >
      {text}
    </text>
  );
  return [{ art, words: kind?.name ?? `clue ${text}` }];
}
