import { Backpack, MapPin, Pickaxe } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { DigsStat, Stat, StatsPlate } from "../round/stats-plate";
import { ToBeat } from "./daily";
import type { ExpeditionState } from "./store";

/** Shows the figures of the current site, or in camp those of the run. */
export function Stats({ state }: { state: ExpeditionState }): JSX.Element {
  const { round, camp, siteIndex, siteCount, soFar, isPractice } = state;
  const { score, quota, ending } = round;
  return (
    <StatsPlate>
      {camp ? (
        <Stat
          label={t("dig.stat.digsSaved")}
          value={String(camp.spared)}
          icon={<Pickaxe aria-hidden />}
        />
      ) : (
        <>
          <DigsStat round={round} />
          <Stat
            kind="won"
            label={t(score < quota ? "dig.stat.target" : "dig.stat.targetReached")}
            value={`${score} / ${quota}`}
            icon={<PebbleIcon />}
            progress={Math.min(1, score / quota)}
          />
        </>
      )}
      {(siteIndex > 0 || ending) && !isPractice && (
        <Stat
          label={t("dig.stat.bag")}
          value={String(soFar.score)}
          icon={<Backpack aria-hidden />}
        />
      )}
      <Stat
        label={t(camp ? "dig.stat.nextSite" : "dig.stat.site")}
        value={`${siteIndex + (camp ? 2 : 1)}/${siteCount}`}
        icon={<MapPin aria-hidden />}
      />
      {state.daily && <ToBeat daily={state.daily} />}
    </StatsPlate>
  );
}
