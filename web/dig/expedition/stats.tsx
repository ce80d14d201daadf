import { MapPin, Pickaxe, Wallet } from "lucide-preact";
import type { JSX } from "preact";
import { PebbleIcon } from "../art/sprites";
import { DigsStat, Stat, StatsPlate } from "../round/stats-plate";
import type { ExpeditionState } from "./store";

/** Shows the figures of the current site, or in camp those of the run. */
export function Stats({ state }: { state: ExpeditionState }): JSX.Element {
  const { round, camp, siteIndex, siteCount, soFar, isPractice } = state;
  const { score, quota, ending } = round;
  return (
    <StatsPlate label="Expedition: score">
      {camp ? (
        <Stat label="Digs saved" value={String(camp.spared)} icon={<Pickaxe aria-hidden />} />
      ) : (
        <>
          <DigsStat round={round} />
          <Stat
            kind="won"
            label={score < quota ? "Quota" : "Quota met"}
            value={`${score} / ${quota}`}
            icon={<PebbleIcon />}
            progress={Math.min(1, score / quota)}
          />
        </>
      )}
      {(siteIndex > 0 || ending) && !isPractice && (
        <Stat label="Purse" value={String(soFar.purse)} icon={<Wallet aria-hidden />} />
      )}
      <Stat
        label={camp ? "Next site" : "Site"}
        value={`${siteIndex + (camp ? 2 : 1)}/${siteCount}`}
        icon={<MapPin aria-hidden />}
      />
    </StatsPlate>
  );
}
