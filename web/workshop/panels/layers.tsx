import type { PebbleSummary } from "@core/lab";
import type { JSX } from "preact";
import { HeatMap, heatColor, rangeOf } from "../../dig/art/heat-map";
import { PebbleIcon } from "../../dig/art/sprites";
import { stratumOf } from "../../dig/art/strata";
import { rounded } from "../../dig/numbers";
import { rich, t } from "../../shell/messages";
import type { Store } from "../store";
import "./layers.css";

const SCALE = `linear-gradient(90deg, ${[0, 0.5, 1].map(heatColor).join()})`;

function contentsOf({ pebble, lootTiles }: PebbleSummary): string {
  return t("workshop.layers.contents", { pebbles: rounded(pebble), tiles: lootTiles });
}

/** Shows a heat map of each layer of the latest stack that the script dealt without an error. */
export function Layers({ store }: { store: Store }): JSX.Element {
  const preview = store.lastGood.value?.preview;
  const isStale = Boolean(store.outcome.value?.error);
  if (!preview) return <p class="about">{t("workshop.layers.waiting")}</p>;

  const range = rangeOf(preview.layers);
  const [least, most] = range;
  const { width, depth } = preview.round.terms;
  return (
    <section class={isStale ? "layers stale" : "layers"} aria-label={t("workshop.layers")}>
      <div class="maps">
        {preview.totals.map((summary, z) => (
          <figure key={z} class={stratumOf(z, depth)}>
            <HeatMap
              numbered
              width={width}
              amounts={preview.layers[z] ?? []}
              range={range}
              label={t("workshop.layers.map", { z, contents: contentsOf(summary) })}
            />
            <figcaption aria-hidden="true">
              <strong>{t("workshop.layers.z", { z })}</strong>
              <span>
                {summary.lootTiles > 0 && <PebbleIcon />} {contentsOf(summary)}
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
      <p class="about heat-scale">
        {isStale
          ? t("workshop.layers.stale")
          : most > least &&
            rich("workshop.layers.scale", {
              least,
              most,
              scale: <span style={{ background: SCALE }} />,
            })}
      </p>
    </section>
  );
}
