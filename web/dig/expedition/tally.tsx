import type { MultiplierView } from "@core/expedition";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Mole } from "../art/mole";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import { useCountUp } from "../round/count-up";
import { BossFace } from "./bosses";
import { NewTreasures } from "./museum";
import type { ExpeditionState } from "./store";
import "./tally.css";

interface Props {
  state: ExpeditionState;
  scoring: MultiplierView;
}

/** Lies over the board of a site that has been passed, and counts up its score. */
export function Tally({ state, scoring: { pebble, multiplier } }: Props): JSX.Element {
  const { round, site, soFar, siteIndex } = state;
  const score = useCountUp(round.score, { from: 0, delayMs: 600, durationMs: 900 });
  return (
    <section class="celebration tally" aria-label={t("dig.result.tally")}>
      <span class="cast">
        <Mole mood="cheering" />
        {site.boss && <BossFace boss={site.boss} isBeaten />}
      </span>
      <p class="sum">
        <span>
          <PebbleIcon /> {exact(pebble)}
        </span>{" "}
        <span>{t("dig.stat.times", { multiplier })}</span>
      </p>
      <strong class="grand-score">{exact(score)}</strong>
      {siteIndex > 0 && <p>{t("dig.run.total", { score: soFar.score })}</p>}
      <NewTreasures state={state} />
    </section>
  );
}
