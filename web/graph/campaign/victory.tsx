import type { CampaignView, LevelView } from "@core/campaign";
import { ArrowLeft, ArrowRight, CalendarCheck, Hammer, SearchCheck } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { showDayResults } from "../../shell/today/opener";
import { Button, IconButton } from "../../shell/ui/button";
import { Stars } from "../puzzle/goal";
import type { CampaignProps } from "../store";

/** Says how to earn another star, if the level is won with fewer than three. */
export function nextStarText({ stars, starCosts }: LevelView): string | undefined {
  if (!starCosts || stars === 0 || stars === 3) return undefined;
  return t("graph.result.nextStar", { cost: stars === 2 ? starCosts.three : starCosts.two });
}

function comparison({ cost, coach: { plan } }: CampaignView): string {
  if (!plan) return t("graph.result.checking");
  if (plan.cost !== null && plan.cost < cost) return t("graph.result.beaten", { cost: plan.cost });
  return t(plan.isProven ? "graph.result.best" : "graph.result.unbeaten");
}

/** The card after a win. */
export function Victory({ view }: CampaignProps): JSX.Element {
  const { level, coach, cost } = view;
  if (coach.showsSolution) {
    const best = coach.plan?.cost ?? cost;
    return <p role="status">{t("graph.result.solution", { best, cost })}</p>;
  }
  return (
    <p role="status" class="victory">
      <strong>
        <Stars count={level.stars} size={20} /> {t("graph.result.solved")}
      </strong>{" "}
      {nextStarText(level) ?? comparison(view)}
    </p>
  );
}

/** The buttons after a win. */
export function VictoryButtons({
  store,
  view,
  onImprove,
}: CampaignProps & { onImprove: () => void }): JSX.Element {
  const {
    level: { stars, next, number },
    coach: { plan, showsSolution },
    daily,
    cost,
  } = view;
  const showSolution = (on: boolean) => (): void => void store.send("showSolution", { on });
  if (showsSolution) {
    return (
      <Button primary icon={ArrowLeft} keys={["v", "escape"]} onClick={showSolution(false)}>
        {t("graph.result.back")}
      </Button>
    );
  }
  return (
    <>
      {(stars < 3 || (plan?.cost ?? cost) < cost) && (
        <IconButton icon={Hammer} label={t("graph.result.improve")} onClick={onImprove} />
      )}
      {cost > 0 && (
        <IconButton
          icon={SearchCheck}
          label={t("graph.result.compare")}
          tip={t("graph.keys.review")}
          hotkey="V"
          disabled={!plan?.cost}
          onClick={showSolution(true)}
        />
      )}
      {daily && (
        <Button primary icon={CalendarCheck} keys={["n"]} onClick={() => showDayResults(daily)}>
          {t("graph.result.today")}
        </Button>
      )}
      {next && (
        <Button
          primary
          icon={ArrowRight}
          keys={["n"]}
          onClick={() => store.send("openLevel", { id: next })}
        >
          {t("graph.result.next")}
        </Button>
      )}
      {number !== null && !next && (
        <Button primary icon={ArrowRight} onClick={() => location.assign("#/graph/frontier")}>
          {t("graph.result.frontier")}
        </Button>
      )}
    </>
  );
}
