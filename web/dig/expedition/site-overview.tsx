import type { Boss } from "@core/expedition";
import type { JSX } from "preact";
import { rich, t, textOf } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { Cutaway, emptyCaption } from "../round/cutaway";
import "./site-overview.css";
import { useDialog } from "../../shell/ui/dialog";
import { BossDialog, BossFace, bossName, bossRule } from "./bosses";
import { RulePicture } from "./rule-picture";
import { Scenery } from "./scenery";
import { ShapeExamples } from "./shape-examples";
import { Slate } from "./slate";
import type { ExpeditionStore } from "./store";

/** Shows the site's pattern beside its layers. The player can tap a layer to look at it. */
export function SiteOverview({ store }: { store: ExpeditionStore }): JSX.Element {
  const { site, round } = store.now.value;
  const captions = site.worths.map((pebbles, z) => {
    const tiles = round.layers[z]?.left?.lootTiles ?? 0;
    if (tiles === 0) return emptyCaption();
    const text = t("dig.layer.holdsEach", { tiles, pebbles });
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
  return (
    <div class="site-overview">
      {site.boss ? <BossPanel store={store} boss={site.boss} /> : <ShapeCard store={store} />}
      <Cutaway
        layer={round.layer}
        depth={captions.length}
        captions={captions}
        scenery={<Scenery site={site} />}
        shown={store.shownLayer}
        onChoose={(layer) => store.viewLayer(layer)}
      />
    </div>
  );
}

/** Shows the boss beside its site's shape. Under the Worm, that is the trail in the layer above. */
function BossPanel({ store, boss }: { store: ExpeditionStore; boss: Boss }): JSX.Element {
  const { site, round } = store.now.value;
  const [explain, dialog] = useDialog(<BossDialog {...{ boss, site }} />);
  const above = boss === "worm" ? round.layers[round.layer - 1]?.tiles : undefined;
  const rows = above?.map(({ pebble, holdsPebble }, tile) => {
    const cell = pebble || holdsPebble ? "#" : ".";
    return (tile + 1) % round.terms.width === 0 ? `${cell} ` : cell;
  });
  return (
    <>
      <button
        type="button"
        class="rule-card boss-panel plate"
        aria-label={t("dig.boss.explain", { boss: bossName(boss) })}
        onClick={explain}
      >
        <span class="boss-pair">
          <BossFace key={round.digsLeft} boss={boss} isBeaten={round.score >= round.quota} />
          {rows ? <Slate rows={rows.join("")} /> : <RulePicture {...site} />}
        </span>
        <strong>{rows ? t("dig.boss.worm.above") : bossName(boss)}</strong>{" "}
        <small>{bossRule(boss)}</small>
      </button>
      {dialog}
    </>
  );
}

/** Shows the site's shape. With one layer there is no side view, so it also counts the finds left. */
export function ShapeCard({ store }: { store: ExpeditionStore }): JSX.Element {
  const { site, round } = store.now.value;
  const [name, rule] = [t(`dig.shape.${site.method}.name`), textOf(site.rule)];
  const tiles = round.layers[0]?.left?.lootTiles ?? 0;
  // A new key makes the examples appear again at each tap.
  const explain = ({ timeStamp }: Event): void =>
    store.explain({
      headline: name,
      detail: rule,
      picture: <ShapeExamples key={timeStamp} {...site} />,
    });
  return (
    <button type="button" class="rule-card plate" onClick={explain}>
      <RulePicture {...site} />
      <strong>{name}</strong>{" "}
      <small>{round.terms.depth > 1 ? rule : t("dig.layer.tiles", { tiles })}</small>
    </button>
  );
}
