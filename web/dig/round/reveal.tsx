import type { LayerView } from "@core/dig";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { HeatMap, rangeOf } from "../art/heat-map";
import { stratumOf } from "../art/strata";
import { brief } from "../numbers";
import { KeyedPicture } from "./keyed-picture";
import "./reveal.css";

interface Props {
  layers: LayerView[];
  width: number;
  /** The layer that the board is showing. */
  shown: number;
  onChoose: (layer: number) => void;
}

/**
 * After a round, shows a small map of the pebble in each layer. Tapping a map shows that layer on
 * the board.
 */
export function Reveal({ layers, width, shown, onChoose }: Props): JSX.Element {
  const amounts = layers.map(({ tiles }) => tiles?.map(({ pebble }) => pebble ?? 0) ?? []);
  const range = rangeOf(amounts);
  const entries = [
    { swatch: "map-pebbles", text: t("dig.reveal.key.pebbles") },
    { swatch: "map-hole", text: t("dig.reveal.key.dug") },
  ];
  return (
    <KeyedPicture entries={entries}>
      <section class="reveal" aria-label={t("dig.reveal.all")} style={{ "--depth": layers.length }}>
        <div>
          {layers.map(({ tiles, won, left }, z) => {
            const held = won + (left?.pebble ?? 0);
            return (
              <button
                key={z}
                type="button"
                class={stratumOf(z, layers.length)}
                aria-label={t("dig.reveal.layer", { layer: z + 1, found: won, held })}
                aria-pressed={z === shown}
                onClick={() => onChoose(z)}
              >
                <span class="reveal-card" aria-hidden="true">
                  <HeatMap
                    {...{ width, range }}
                    amounts={amounts[z] ?? []}
                    dug={tiles?.map(({ digs }) => digs === 0)}
                    label={t("dig.layer.name", { layer: z + 1 })}
                  />
                  <span class="reveal-caption">
                    {held > 0
                      ? t("dig.reveal.share", { found: brief(won), held: brief(held) })
                      : t("dig.layer.empty")}
                  </span>
                </span>
              </button>
            );
          })}
        </div>
      </section>
    </KeyedPicture>
  );
}
