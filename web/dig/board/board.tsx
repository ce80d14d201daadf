import type { Clue, Event } from "@core/dig";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttached } from "../../shell/effects";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { stratumOf } from "../art/strata";
import "./board.css";
import { animate } from "./effects";
import { type Gestures, listen, tileElement, tileOf } from "./input";
import { type Overlay, TileButton } from "./tile";

interface BoardProps extends Gestures {
  height: number;
  depth: number;
  /** The one that is shown, from 0. */
  layer: number;
  clue: Clue;
  /** The stack's pebble, against which a find is drawn large or small. */
  total: number;
  /** Lays the tiles open. */
  over: boolean;
  /** Draws the way down in a hole that has nothing else to show. */
  canDrop?: boolean;
  /** The next tap aims a tool. */
  aiming?: boolean;
  /** It is not the player's layer. */
  distant?: boolean;
  /** For each tile. */
  overlays?: Overlay[][];
  /**
   * Subscribes to the events to animate, and returns the way to stop. Each must come before the
   * board is redrawn, as from `Store.onEvent`.
   */
  events?: (listener: (event: Event) => void) => () => void;
}

/** One layer, from above. Its tiles are buttons, so that keys and screen readers reach them. */
export function Board(props: BoardProps): JSX.Element {
  const { width, height, depth, layer, tiles, clue, total, over, overlays, events } = props;
  const { canDrop = false, aiming, distant } = props;
  // The listeners outlive each drawing, so that a hold goes on while the tiles change.
  const latest = useRef(props);
  latest.current = props;
  const grid = useAttached(latest, listen);
  const [cursor, setCursor] = useState(0);

  useLayoutEffect(
    () => events?.((event) => grid.current && animate(grid.current, event, latest.current.total)),
    [events],
  );

  const hasFocus = (): boolean => grid.current?.contains(document.activeElement) === true;
  const enter = (): void => {
    if (grid.current && !hasFocus()) tileElement(grid.current, cursor)?.focus();
  };
  const flag = (): void => {
    if (!hasFocus()) enter();
    else if (tiles[cursor]?.digs) props.onFlag?.(cursor);
  };
  useHotkeys({ ...arrowKeys(enter), f: props.onFlag && flag });

  const stratum = stratumOf(layer, depth);
  const below = layer + 1 < depth ? stratumOf(layer + 1, depth) : "";
  const state = over ? "over" : aiming ? "aiming" : distant ? "distant" : "";
  const setting = { width, stratum, clue, total, over, canDrop };
  return (
    <div class={`pit ${below} ${state}`} style={{ "--columns": width, "--rows": height }}>
      <fieldset
        ref={grid}
        class={`tiles ${stratum}`}
        aria-label={`Layer ${layer + 1} of ${depth}`}
        onFocusIn={(event) => setCursor(tileOf(event) ?? cursor)}
      >
        {tiles.map((tile, index) => (
          <TileButton
            key={index}
            {...{ tile, index, setting }}
            overlays={overlays?.[index]}
            focusable={index === cursor}
          />
        ))}
      </fieldset>
    </div>
  );
}
