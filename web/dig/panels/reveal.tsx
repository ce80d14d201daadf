import type { JSX } from "preact";
import { HeatMap, rangeOf } from "../art/heat-map";
import { stratumOf } from "../art/strata";
import { brief, exact } from "../numbers";
import type { Store } from "../store";
import "./reveal.css";

/** After a round: where everything was. Choosing a layer puts it on the board. */
export function Reveal({ store }: { store: Store }): JSX.Element {
  const { layers, layer, terms } = store.now.value.round;
  const amounts = layers.map(({ tiles }) => tiles?.map(({ pebble }) => pebble ?? 0) ?? []);
  const range = rangeOf(amounts);
  return (
    <section class="reveal" aria-label="Where everything was" style={{ "--depth": terms.depth }}>
      <div>
        {layers.map(({ tiles, won, left }, z) => {
          const held = won + (left?.pebble ?? 0);
          return (
            <button
              key={z}
              type="button"
              class={stratumOf(z, terms.depth)}
              aria-pressed={z === (store.reviewing.value ?? layer)}
              onClick={() => {
                store.reviewing.value = z;
              }}
            >
              <HeatMap
                width={terms.width}
                amounts={amounts[z] ?? []}
                range={range}
                dug={tiles?.map(({ digs }) => digs === 0)}
                label={`Layer ${z + 1}: you won ${exact(won)} of ${exact(held)}`}
              />
              <span aria-hidden="true">
                {held > 0 ? `${brief(won)} of ${brief(held)}` : "empty"}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
