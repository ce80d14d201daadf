import type { BestPlanCost, LevelView } from "@core/campaign";
import { ArrowLeft, ArrowRight, CalendarCheck, SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { showDayResults } from "../../shell/today/opener";
import { Button, IconButton } from "../../shell/ui/button";
import { Stars } from "../puzzle/goal";
import type { CampaignProps } from "../store";

interface Props extends CampaignProps {
  /** The Tip button. While it is pressed, `tip` holds the tip's text. */
  tipButton: ComponentChildren;
  tip: string | undefined;
}

function certainty({ isProven }: BestPlanCost): string {
  return isProven ? "proven" : "best known";
}

function comparison(cost: number, plan: BestPlanCost | null): string {
  if (!plan) return `It cost ${cost}. The planner is looking for a cheaper way…`;
  if (plan.cost === null) return `It cost ${cost}.`;
  if (plan.cost < cost) return `It cost ${cost}. Best: ${plan.cost}, ${certainty(plan)}.`;
  return `It cost ${cost}: ${plan.isProven ? "proven the cheapest" : "the best known"}.`;
}

function nextGoal({ stars, starCosts, next, id }: LevelView): string {
  if (stars < 3)
    return `Get it down to ${starCosts?.[stars === 2 ? "three" : "two"]} for another star.`;
  if (id === "daily") return "There is a new level each day.";
  return next || id === "draft" ? "" : "There is more under Modes.";
}

export function Victory({ store, view, tipButton, tip }: Props): JSX.Element {
  const { plan, showsSolution } = view.coach;
  const showSolution = (on: boolean) => (): void => void store.send("showSolution", { on });
  if (plan && showsSolution) {
    return (
      <>
        <p role="status">
          <strong>The planner’s network</strong> It costs {plan.cost}, {certainty(plan)}. Yours
          costs {view.cost}, and is as you left it.
        </p>
        <Button primary icon={ArrowLeft} keys={["v", "escape"]} onClick={showSolution(false)}>
          Back to mine
        </Button>
      </>
    );
  }

  const { level, daily } = view;
  const { stars, next } = level;
  return (
    <>
      <p role="status" class="victory">
        <strong>
          <Stars count={stars} size={20} /> Solved
        </strong>{" "}
        {tip ?? `${comparison(view.cost, plan)} ${nextGoal(level)}`}
      </p>
      <div class="card-buttons">
        {stars < 3 && tipButton}
        <IconButton
          icon={SearchCheck}
          label="Review"
          tip="Look at the planner’s network"
          hotkey="V"
          disabled={!plan?.cost}
          onClick={showSolution(true)}
        />
        {daily && (
          <Button primary icon={CalendarCheck} keys={["n"]} onClick={() => showDayResults(daily)}>
            See my day
          </Button>
        )}
        {next && (
          <Button
            primary
            icon={ArrowRight}
            keys={["n"]}
            onClick={() => store.send("openLevel", { id: next })}
          >
            Next level
          </Button>
        )}
      </div>
    </>
  );
}
