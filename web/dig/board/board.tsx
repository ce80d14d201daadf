import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAttached } from "../../shell/effects";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { stratumOf } from "../art/strata";
import type { Store } from "../store";
import "./board.css";
import { animate } from "./effects";
import { listen, tileElement, tileOf } from "./input";
import { TileButton } from "./tile";

/** One layer, from above. Its tiles are buttons, so that keys and screen readers reach them. */
export function Board({ store }: { store: Store }): JSX.Element {
  const grid = useAttached(store, listen);
  const [cursor, setCursor] = useState(0);

  useLayoutEffect(
    () => store.onEvent((...what) => grid.current && animate(grid.current, ...what)),
    [store],
  );

  const enter = (): void => {
    if (grid.current?.contains(document.activeElement) === false) {
      tileElement(grid.current, cursor)?.focus();
    }
  };
  useHotkeys(arrowKeys(enter));

  const { round } = store.now.value;
  const { width, height, depth } = round.terms;
  const layer = store.reviewing.value ?? round.layer;
  const stratum = stratumOf(layer, depth);
  const below = layer + 1 < depth ? stratumOf(layer + 1, depth) : "";
  const state = round.ending ? "over" : store.scanning.value ? "scanning" : "";
  return (
    <div class="board-room pit-stage" style={{ "--columns": width, "--rows": height }}>
      <div class={`pit ${below} ${state}`}>
        <fieldset
          ref={grid}
          class={`tiles ${stratum}`}
          aria-label={`Layer ${layer + 1} of ${depth}`}
          onFocusIn={(event) => setCursor(tileOf(event) ?? cursor)}
        >
          {round.layers[layer]?.tiles?.map((tile, index) => (
            <TileButton
              key={index}
              tile={tile}
              index={index}
              round={round}
              stratum={stratum}
              focusable={index === cursor}
            />
          ))}
        </fieldset>
      </div>
    </div>
  );
}
