import type { TileView } from "@core/dig";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useElementEffect } from "../../shell/effects";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
import { stratumOf } from "../art/strata";
import { coachMarks, Ring } from "../coach/marks";
import { type Lesson, tilesCounted } from "../round/lessons";
import type { AnyRoundStore } from "../round/store";
import "./board.css";
import { animate } from "./effects";
import { hazardMarks } from "./hazard-art";
import { listen, tileElement, tileOf } from "./input";
import { scriptMarks } from "./script-marks";
import { TileButton, type TileOverlay } from "./tile";

interface Props {
  store: AnyRoundStore;
  lesson?: Lesson;
}

/** Shows one layer from above, in any mode. Each tile is a button, for keys and screen readers. */
export function Board({ store, lesson }: Props): JSX.Element {
  const { round, shownLayer: layer, shownTiles: tiles } = store;
  const { width, height, depth } = round.terms;
  const total = Math.max(1, round.terms.total);

  const armed = store.armed.value;

  const grid = useElementEffect(store, listen);
  const [cursor, setCursor] = useState(0);
  const focus = (tile: number): void =>
    void (grid.current && tileElement(grid.current, tile)?.focus());

  useLayoutEffect(
    () => store.onEvent((event) => grid.current && animate(grid.current, event, total)),
    [store, total],
  );
  // Choosing Drop moves the focus to a hole, so that Enter completes the drop.
  useLayoutEffect(() => {
    if (armed !== "drop") return;
    const isHole = (tile?: number): boolean => tiles[tile ?? -1]?.digs === 0;
    const preferred = [store.coach.hint.peek()?.move.tile, cursor, round.lastMove?.tile];
    focus([...preferred, ...tiles.keys()].find(isHole) ?? 0);
  }, [armed]);

  const hasFocus = (): boolean => grid.current?.contains(document.activeElement) === true;
  const enter = (): void => void (hasFocus() || focus(cursor));
  const flag = (): void => void (hasFocus() ? store.toggleFlag(cursor) : enter());
  useHotkeys({ ...arrowKeys(enter), f: store.hasFlags ? flag : undefined });

  const over = round.ending !== null;
  const stratum = stratumOf(layer, depth);
  const below = layer + 1 < depth ? stratumOf(layer + 1, depth) : "";
  const state = over ? "over" : armed ? "aiming" : layer !== round.layer ? "distant" : "";
  const flagging = store.isFlagging.value ? "flagging" : "";
  const context = {
    width,
    stratum,
    clue: round.clue,
    clueStyle: round.clueStyle,
    total,
    over,
    isDropping: armed === "drop",
  };
  const beingDug = round.lastMove?.act === "dig" ? round.lastMove.tile : undefined;
  const centreOf = (tile: number): [string, string] => [
    `${(100 * ((tile % width) + 0.5)) / width}%`,
    `${(100 * (Math.floor(tile / width) + 0.5)) / height}%`,
  ];
  return (
    <div
      class={`pit ${below} ${state} ${flagging}`}
      style={{ "--columns": width, "--rows": height }}
    >
      <fieldset
        ref={grid}
        class={`tiles ${stratum}`}
        aria-label={t("dig.layer.ofAll", { layer: layer + 1, depth })}
        onFocusIn={(event) => setCursor(tileOf(event) ?? cursor)}
      >
        {tiles.map((tile, index) => (
          <TileButton
            key={index}
            {...{ index, context }}
            // A special tile's icon takes the place of its clue.
            tile={tile.special === null ? tile : { ...tile, clue: null }}
            overlays={overlaysFor({ store, lesson }, tile, index)}
            repeats={index === beingDug && tile.digs > 0}
            focusable={index === cursor}
          />
        ))}
      </fieldset>
      {lesson?.tap !== undefined && <Hand at={centreOf(lesson.tap)} />}
      {lesson?.picture}
    </div>
  );
}

function overlaysFor({ store, lesson }: Props, tile: TileView, index: number): TileOverlay[] {
  const { hazard, layer, terms } = store.round;
  return [
    ...hazardMarks(tile, hazard?.kind),
    ...scriptMarks(tile, store.state.specials ?? []),
    ...(isHighlighted(store, tile, index) ? [{ art: <Ring kind="because" /> }] : []),
    ...(lesson?.tiles?.includes(index) ? [{ art: <Ring kind="taught" /> }] : []),
    ...(store.shownLayer === layer ? coachMarks(store.coach, tile, index, terms.width) : []),
  ];
}

/** Rings the holes that a drop can go through, or the tiles that a tapped number counts. */
function isHighlighted(store: AnyRoundStore, tile: TileView, index: number): boolean {
  if (store.armed.value === "drop") return tile.digs === 0 && !store.coach.hint.value;
  const topic = store.topic.value;
  if (!topic || !("hole" in topic) || store.round.clue !== "neighbours") return false;
  return (
    store.shownTiles[topic.hole]?.clue !== null &&
    tilesCounted(store.round, topic.hole).includes(index)
  );
}
