import type { PlotView } from "@core/expedition";
import type { JSX } from "preact";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { Cutaway } from "../panels/cutaway";
import { titleOf } from "./names";
import "./survey.css";
import { RulePicture } from "./rule-picture";
import type { Store } from "./store";

/** The site's rule, beside its layers. Choosing a layer shows what is known of it. */
export function Survey({ store }: { store: Store }): JSX.Element {
  const { plot, layer, layers } = store.site;
  const captions = layers.map(({ worth, left: { lootTiles } }) => ({
    text: lootTiles === 0 ? "Cleared" : `${countOf(lootTiles, "tile")} × ${worth} pebble`,
    short: [
      countOf(lootTiles, "tile"),
      <>
        × {worth}
        <PebbleIcon />
      </>,
    ],
  }));
  return (
    <div class="survey">
      <RuleCard plot={plot} onClick={() => store.explain("rule")} />
      <Cutaway
        {...{ layer, captions }}
        depth={layers.length}
        shown={store.shownLayer}
        onChoose={layers.length > 1 ? (z) => store.peek(z) : undefined}
      />
    </div>
  );
}

function RuleCard({ plot, onClick }: { plot: PlotView; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="rule-card plate"
      aria-label={`${titleOf(plot.method)}: ${plot.rule}`}
      onClick={onClick}
    >
      <span>
        <RulePicture {...plot} />
        <strong>{titleOf(plot.method)}</strong>
        <small>{plot.rule}</small>
      </span>
    </button>
  );
}
