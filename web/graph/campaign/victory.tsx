import type { CampaignView, LevelView } from "@core/campaign";
import {
  ArrowLeft,
  ArrowRight,
  CalendarCheck,
  Hammer,
  type LucideIcon,
  SearchCheck,
} from "lucide-preact";
import type { JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { t } from "../../shell/messages";
import { showDayResults } from "../../shell/today/opener";
import { Button, IconButton } from "../../shell/ui/button";
import { Stars } from "../puzzle/goal";
import type { CampaignProps } from "../store";

/** Returns the stars to aim for and their cost, once the level's costs have been revealed. */
export function starTarget({
  stars,
  starCosts,
}: LevelView): { stars: number; cost: number } | undefined {
  if (!starCosts) return undefined;
  const aimsForTwo = stars === 1 && starCosts.two > starCosts.three;
  return aimsForTwo ? { stars: 2, cost: starCosts.two } : { stars: 3, cost: starCosts.three };
}

/** Invites the player to earn another star, if the level is won with fewer than three. */
export function nextStarText(level: LevelView): string | undefined {
  const target = starTarget(level);
  if (!target || level.stars === 0 || level.stars === 3) return undefined;
  return t("graph.result.nextStar", { cost: target.cost });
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

/** Whether a cheaper win is known to be possible. */
export function canImprove({ level, coach, cost }: CampaignView): boolean {
  return level.stars < 3 || (coach.plan?.cost ?? cost) < cost;
}

interface Step {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}

/** Returns where the player goes after this level, if anywhere. */
function stepOnwards({ store, view: { level, daily } }: CampaignProps): Step | undefined {
  const { next, number } = level;
  if (daily) {
    const onClick = (): void => showDayResults(daily);
    return { icon: CalendarCheck, label: t("graph.result.today"), onClick };
  }
  if (next) {
    const onClick = (): void => void store.send("openLevel", { id: next });
    return { icon: ArrowRight, label: t("graph.result.next"), onClick };
  }
  if (number === null) return undefined;
  const onClick = (): void => location.assign("#/graph/frontier");
  return { icon: ArrowRight, label: t("graph.result.frontier"), onClick };
}

function MainButton({ label, ...button }: Step & { keys?: string[] }): JSX.Element {
  return (
    <Button primary {...button}>
      {label}
    </Button>
  );
}

/** The buttons after a win. The main one goes for a missing star, or else onwards. */
export function VictoryButtons({
  onImprove,
  ...props
}: CampaignProps & { onImprove: () => void }): JSX.Element {
  const { store, view } = props;
  const { plan, showsSolution } = view.coach;
  const showSolution = (on: boolean) => (): void => void store.send("showSolution", { on });
  if (showsSolution) {
    return (
      <Button primary icon={ArrowLeft} keys={["v", "escape"]} onClick={showSolution(false)}>
        {t("graph.result.back")}
      </Button>
    );
  }
  const lacksStar = view.level.stars < 3;
  const improve = { icon: Hammer, label: t("graph.result.improve"), onClick: onImprove };
  const onwards = stepOnwards(props);
  return (
    <>
      {!lacksStar && canImprove(view) && <IconButton {...improve} />}
      {view.cost > 0 && (
        <IconButton
          icon={SearchCheck}
          label={t("graph.result.compare")}
          tip={t("graph.keys.review")}
          hotkey="V"
          disabled={!plan?.cost}
          onClick={showSolution(true)}
        />
      )}
      <ChallengeButton store={store} isShort />
      {onwards && lacksStar && <IconButton {...onwards} hotkey="N" />}
      {onwards && !lacksStar && <MainButton {...onwards} keys={["n"]} />}
      {lacksStar && <MainButton {...improve} />}
    </>
  );
}
