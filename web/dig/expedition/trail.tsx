import type { Boss } from "@core/expedition";
import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { useDialog } from "../../shell/ui/dialog";
import { Picture } from "../../shell/ui/picture";
import { Mole } from "../art/mole";
import { BossDialog, bossName, bossPictures } from "./bosses";
import type { ExpeditionState } from "./store";
import "./trail.css";

/** Shows the run's progress through its sites. A tap on a boss that lies ahead explains it. */
export function Trail({ state: { soFar, bosses } }: { state: ExpeditionState }): JSX.Element {
  return (
    <ol class="trail" aria-label={t("dig.run.trail")}>
      {bosses.map((boss, index) => {
        const site = index + 1;
        const visit = soFar.visits[index];
        if (visit) {
          const isPassed = visit.won >= visit.quota;
          const Mark = isPassed ? Check : X;
          const label = t("dig.run.siteResult", { site, score: visit.won, target: visit.quota });
          return (
            <li key={site} aria-label={label}>
              <span class={isPassed ? "stop passed" : "stop failed"}>
                <Mark strokeWidth={4} aria-hidden />
              </span>
            </li>
          );
        }
        const isNext = index === soFar.visits.length;
        return (
          <li
            key={site}
            aria-label={t("dig.run.site", { site })}
            aria-current={isNext ? "step" : undefined}
          >
            {boss ? (
              <BossStop {...{ boss, site }} />
            ) : (
              <span class="stop">{isNext ? <Mole mood="calm" /> : site}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function BossStop({ boss, site }: { boss: Boss; site: number }): JSX.Element {
  const [explain, dialog] = useDialog(<BossDialog boss={boss} />);
  const label = t("dig.run.bossAt", { boss: bossName(boss), site });
  return (
    <>
      <button type="button" class="stop boss" aria-label={label} title={label} onClick={explain}>
        <Picture art={bossPictures[boss]} />
      </button>
      {dialog}
    </>
  );
}
