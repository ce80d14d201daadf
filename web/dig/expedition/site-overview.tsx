import type { JSX } from "preact";
import { rich, t, textOf } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { Cutaway, emptyCaption } from "../round/cutaway";
import "./site-overview.css";
import { RulePicture } from "./rule-picture";
import { ShapeExamples } from "./shape-examples";
import type { ExpeditionStore } from "./store";

/** Shows the site's pattern beside its layers. The player can tap a layer to look at it. */
export function SiteOverview({ store }: { store: ExpeditionStore }): JSX.Element {
  const { site, round } = store.now.value;
  const captions = site.worths.map((pebbles, z) => {
    const tiles = round.layers[z]?.left?.lootTiles ?? 0;
    if (tiles === 0) return emptyCaption();
    const text = t("dig.layer.holdsEach", { tiles, pebbles });
    // A single layer has room to say it in full, which explains the short form of later sites.
    if (site.worths.length === 1)
      return { text, short: [t("dig.layer.hides", { tiles, pebbles })] };
    const worth = (
      <>
        <PebbleIcon />
        {pebbles}
      </>
    );
    return {
      text,
      short: [t("dig.layer.tiles", { tiles }), rich("dig.layer.each", { pebbles: worth })],
    };
  });
  const [name, rule] = [t(`dig.shape.${site.method}.name`), textOf(site.rule)];
  // A new key makes the examples appear again at each tap.
  const explain = ({ timeStamp }: Event): void =>
    store.explain({
      headline: name,
      detail: rule,
      picture: <ShapeExamples key={timeStamp} {...site} />,
    });
  return (
    <div class="site-overview">
      <button type="button" class="rule-card plate" onClick={explain}>
        <RulePicture {...site} />
        <strong>{name}</strong> <small>{rule}</small>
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
