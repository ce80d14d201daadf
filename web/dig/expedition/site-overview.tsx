import type { JSX } from "preact";
import { rich, t, textOf } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { Cutaway, emptyCaption } from "../round/cutaway";
import "./site-overview.css";
import { RulePicture } from "./rule-picture";
import type { ExpeditionStore } from "./store";

/** Shows the site's pattern beside its layers. The player can tap a layer to look at it. */
export function SiteOverview({ store }: { store: ExpeditionStore }): JSX.Element {
  const { site, round } = store.now.value;
  const captions = site.worths.map((pebbles, z) => {
    const tiles = round.layers[z]?.left?.lootTiles ?? 0;
    if (tiles === 0) return emptyCaption();
    const worth = (
      <>
        <PebbleIcon />
        {pebbles}
      </>
    );
    return {
      text: t("dig.layer.holdsEach", { tiles, pebbles }),
      short: [t("dig.layer.tiles", { tiles }), rich("dig.layer.each", { pebbles: worth })],
    };
  });
  return (
    <div class="site-overview">
      <p class="rule-card plate">
        <RulePicture {...site} />
        <strong>{t(`dig.shape.${site.method}.name`)}</strong> <small>{textOf(site.rule)}</small>
      </p>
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
