import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { stratumOf } from "../art/strata";
import type { Store } from "../store";
import "./board.css";
import { animate } from "./effects";
import { listen, tileElement, tileOf } from "./input";
import { TileButton } from "./tile";

/** One layer, from above. Its tiles are buttons, so that keys and screen readers reach them. */
export function Board({ store }: { store: Store }): JSX.Element {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState(0);

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    const stopListening = listen(element, store);
    const stopAnimating = store.onEvent((...what) => animate(element, ...what));
    return () => {
      stopListening();
      stopAnimating();
    };
  }, [store]);

  const enter = (): void => {
    if (grid.current?.contains(document.activeElement) === false) {
      tileElement(grid.current, cursor)?.focus();
    }
  };
  useHotkeys({ arrowleft: enter, arrowright: enter, arrowup: enter, arrowdown: enter });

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
