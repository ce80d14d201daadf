import type { JSX } from "preact";
import { HeatMap, heatColor, rangeOf } from "../../dig/art/heat-map";
import { PebbleIcon } from "../../dig/art/sprites";
import { stratumOf } from "../../dig/art/strata";
import { exact, hoardText } from "../../dig/numbers";
import type { Store } from "../store";
import "./layers.css";

const SCALE = `linear-gradient(90deg, ${[0, 0.5, 1].map(heatColor).join()})`;

/** A heat map of each layer of the last stack that passed. */
export function Layers({ store }: { store: Store }): JSX.Element {
  const preview = store.lastGood.value?.preview;
  const isStale = Boolean(store.outcome.value?.fault);
  if (!preview)
    return <p class="about">The layers will show here when the script has hidden the pebble.</p>;

  const range = rangeOf(preview.layers);
  const [least, most] = range;
  const { width, depth } = preview.round.terms;
  return (
    <section class={isStale ? "layers stale" : "layers"} aria-label="Layers">
      <div class="maps">
        {preview.hoards.map((hoard, z) => (
          <figure key={z} class={stratumOf(z, depth)}>
            <HeatMap
              numbered
              width={width}
              amounts={preview.layers[z] ?? []}
              range={range}
              label={`Layer z = ${z}: ${hoardText(hoard)}`}
            />
            <figcaption aria-hidden="true">
              <strong>z = {z}</strong>
              <span>
                {hoard.lootTiles > 0 && <PebbleIcon />} {hoardText(hoard)}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
      <p class="about heat-scale">
        {isStale
          ? "This is the last stack that worked."
          : most > least && (
              <>
                {exact(least)} <span style={{ background: SCALE }} /> {exact(most)} pebble in a tile
              </>
            )}
      </p>
    </section>
  );
}
