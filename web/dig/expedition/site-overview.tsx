import type { JSX } from "preact";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { Cutaway } from "../round/cutaway";
import { titleOf } from "../round/names";
import "./site-overview.css";
import { RulePicture } from "./rule-picture";
import type { ExpeditionStore } from "./store";

/** Shows the site's pattern beside its layers. The player can tap a layer to look at it. */
export function SiteOverview({ store }: { store: ExpeditionStore }): JSX.Element {
  const { site, round } = store.now.value;
  const title = titleOf(site.method);
  const captions = site.worths.map((worth, z) => {
    const finds = round.layers[z]?.left?.lootTiles ?? 0;
    const value = (
      <>
        × {worth}
        <PebbleIcon />
      </>
    );
    const text = finds === 0 ? "Cleared" : `${countOf(finds, "tile")} × ${worth} pebble`;
    return { text, short: [countOf(finds, "tile"), value] };
  });
  return (
    <div class="site-overview">
      <button
        type="button"
        class="rule-card plate"
        aria-label={`${title}: ${site.rule}`}
        onClick={() => store.explain({ headline: title, detail: site.rule })}
      >
        <span>
          <RulePicture {...site} />
          <strong>{title}</strong>
          <small>{site.rule}</small>
        </span>
      </button>
      <Cutaway
        layer={round.layer}
        depth={captions.length}
        captions={captions}
        shown={store.shownLayer}
        onChoose={(layer) => store.viewLayer(layer)}
      />
    </div>
  );
}
