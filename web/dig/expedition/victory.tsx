import type { SiteResult } from "@core/expedition";
import { Landmark } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Picture } from "../../shell/ui/picture";
import { Mole } from "../art/mole";
import { brief, exact } from "../numbers";
import { useCountUp } from "../round/count-up";
import { nameWithLevel, ToolBadge } from "../round/tool-badge";
import { BossFace, bossPictures } from "./bosses";
import { museumTitle, NewTreasures } from "./museum";
import type { ExpeditionState } from "./store";
import "./tally.css";
import "./victory.css";

interface Props {
  state: ExpeditionState;
  onMuseum: () => void;
}

/** Is shown instead of the board when the player has won a run. */
export function Victory({ state, onMuseum }: Props): JSX.Element {
  const { soFar, site, round, museum } = state;
  const score = useCountUp(soFar.score, { from: 0, delayMs: 300, durationMs: 1500 });
  return (
    <section class="celebration victory" aria-label={t("dig.result.runWon")}>
      <span class="cast">
        <Mole mood="cheering" />
        <strong class="grand-score">{exact(score)}</strong>
        {site.boss && <BossFace boss={site.boss} isBeaten />}
      </span>
      <Records state={state} />
      <ScoreChart visits={soFar.visits} />
      <NewTreasures state={state} />
      <div class="victory-foot">
        <ul aria-label={t("dig.camp.yourTools")}>
          {round.tools.map((tool) => (
            <li key={tool.tool} aria-label={nameWithLevel(tool)}>
              <ToolBadge {...tool} />
            </li>
          ))}
        </ul>
        <Button icon={Landmark} onClick={onMuseum}>
          {museumTitle(museum)}
        </Button>
      </div>
    </section>
  );
}

/** Only a run under the standard rules counts towards the ranks. */
function Records({ state }: { state: ExpeditionState }): JSX.Element | null {
  const { soFar, rank, ranks, variant } = state;
  const best = ranks[rank - 1]?.best ?? null;
  const next = ranks[rank];
  if (variant !== "standard" || best === null) return null;
  return (
    <p class="records-set">
      {best === soFar.score
        ? t("dig.run.newBest", { rank })
        : t("dig.run.oldBest", { rank, score: best })}{" "}
      {next?.isOpen && next.best === null && <b>{t("dig.run.unlocked", { rank: rank + 1 })}</b>}
    </p>
  );
}

/** Shows each site's score as a bar. The bars grow one after another. */
function ScoreChart({ visits }: { visits: SiteResult[] }): JSX.Element {
  const highest = Math.max(1, ...visits.map(({ won }) => won));
  return (
    <ol class="score-chart" aria-label={t("dig.run.trail")}>
      {visits.map(({ won, quota, boss }, place) => (
        <li
          key={place}
          style={{ "--share": won / highest, "--place": place }}
          aria-label={t("dig.run.siteResult", { site: place + 1, score: won, target: quota })}
        >
          {brief(won)}
          <span class={boss ? "bar boss" : "bar"}>
            {boss && <Picture art={bossPictures[boss]} />}
          </span>
        </li>
      ))}
    </ol>
  );
}
