import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { ScorePlate } from "../round/score-plate";
import { Stat } from "../round/stats-plate";
import { bossPictures } from "./bosses";
import { ToBeat } from "./daily";
import type { ExpeditionStore } from "./store";

/** Shows the figures of the current site. */
export function Stats({ store }: { store: ExpeditionStore }): JSX.Element | null {
  const { round, site, siteIndex, siteCount, daily } = store.now.value;
  return (
    round.scoring && (
      <ScorePlate
        store={store}
        scoring={round.scoring}
        foe={site.boss ? bossPictures[site.boss] : undefined}
      >
        <Stat label={t("dig.stat.site")} value={`${siteIndex + 1}/${siteCount}`} />
        {daily && <ToBeat daily={daily} />}
      </ScorePlate>
    )
  );
}
