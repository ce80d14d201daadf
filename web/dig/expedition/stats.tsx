import { MapPin, Pickaxe, Wallet } from "lucide-preact";
import type { JSX } from "preact";
import { PebbleIcon } from "../art/sprites";
import { Stat, StatsPlate } from "../panels/stats-plate";
import type { Moment } from "./store";

const FEW_DIGS = 3;

/** The figures of a site, or between two sites those of the run. */
export function Stats({ moment }: { moment: Moment }): JSX.Element {
  const { site, camp, stop, stops, soFar } = moment;
  const { digsLeft, won, plot, isOver } = site;
  return (
    <StatsPlate label="Expedition: score">
      {camp ? (
        <Stat label="Digs saved" value={String(camp.spared)} icon={<Pickaxe aria-hidden />} />
      ) : (
        <>
          <Stat
            kind={digsLeft <= FEW_DIGS && !isOver ? "low" : undefined}
            label="Digs"
            value={String(digsLeft)}
            icon={<Pickaxe aria-hidden />}
          />
          <Stat
            kind="won"
            label={won < plot.quota ? "Quota" : "Quota met"}
            value={`${won} / ${plot.quota}`}
            icon={<PebbleIcon />}
            progress={Math.min(1, won / plot.quota)}
          />
        </>
      )}
      {(stop > 0 || isOver) && !moment.isPractice && (
        <Stat label="Purse" value={String(soFar.purse)} icon={<Wallet aria-hidden />} />
      )}
      <Stat
        label={camp ? "Next site" : "Site"}
        value={`${stop + (camp ? 2 : 1)}/${stops}`}
        icon={<MapPin aria-hidden />}
      />
    </StatsPlate>
  );
}
