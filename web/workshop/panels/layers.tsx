import type { JSX } from "preact";
import { HeatMap, heatColor, rangeOf } from "../../dig/art/heat-map";
import { PebbleIcon } from "../../dig/art/sprites";
import { stratumOf } from "../../dig/art/strata";
import { exact, summaryText } from "../../dig/numbers";
import type { Store } from "../store";
import "./layers.css";

const SCALE = `linear-gradient(90deg, ${[0, 0.5, 1].map(heatColor).join()})`;

/** Shows a heat map of each layer of the latest stack that the script dealt without an error. */
export function Layers({ store }: { store: Store }): JSX.Element {
  const preview = store.lastGood.value?.preview;
  const isStale = Boolean(store.outcome.value?.error);
  if (!preview)
    return <p class="about">The layers will show here when the script has hidden the pebble.</p>;

  const range = rangeOf(preview.layers);
  const [least, most] = range;
  const { width, depth } = preview.round.terms;
  return (
    <section class={isStale ? "layers stale" : "layers"} aria-label="Layers">
      <div class="maps">
        {preview.totals.map((summary, z) => (
          <figure key={z} class={stratumOf(z, depth)}>
            <HeatMap
              numbered
              width={width}
              amounts={preview.layers[z] ?? []}
              range={range}
              label={`Layer z = ${z}: ${summaryText(summary)}`}
            />
            <figcaption aria-hidden="true">
              <strong>z = {z}</strong>
              <span>
                {summary.lootTiles > 0 && <PebbleIcon />} {summaryText(summary)}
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
