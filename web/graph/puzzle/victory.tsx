import type { Finding, Goal, LevelGoal } from "@core/graph";
import { ArrowLeft, ArrowRight, CalendarCheck, SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { seeDay } from "../../shell/today/button";
import { Button, IconButton } from "../../shell/ui/button";
import type { Store, View } from "../store";
import { Stars } from "./goal";

interface Props {
  store: Store;
  view: View;
  goal: Goal;
  level: LevelGoal;
  /** The Tip button, and the tip while that is pressed. */
  tipButton: ComponentChildren;
  tip: string | undefined;
}

function standing({ isProven }: Finding): string {
  return isProven ? "proven" : "best known";
}

function comparison(cost: number, finding: Finding | null): string {
  if (!finding) return `It cost ${cost}. The planner is looking for a cheaper way…`;
  if (finding.cost === null) return `It cost ${cost}.`;
  if (finding.cost < cost) return `It cost ${cost}. Best: ${finding.cost}, ${standing(finding)}.`;
  return `It cost ${cost}: ${finding.isProven ? "proven the cheapest" : "the best known"}.`;
}

function outlook({ stars, starCosts, next, id }: LevelGoal): string {
  if (stars < 3)
    return `Get it down to ${starCosts?.[stars === 2 ? "three" : "two"]} for another star.`;
  if (id === "daily") return "There is a new level each day.";
  return next || id === "draft" ? "" : "There is more under Modes.";
}

export function Victory({ store, view, goal, level, tipButton, tip }: Props): JSX.Element {
  const { finding, showsBest } = view.coach;
  const showBest = (on: boolean) => (): void => void store.send("showBest", { on });
  if (finding && showsBest) {
    return (
      <>
        <p role="status">
          <strong>The planner’s network</strong> It costs {finding.cost}, {standing(finding)}. Yours
          costs {goal.cost}, and is as you left it.
        </p>
        <Button primary icon={ArrowLeft} keys={["v", "escape"]} onClick={showBest(false)}>
          Back to mine
        </Button>
      </>
    );
  }

  const { stars, next } = level;
  const { daily } = view;
  return (
    <>
      <p role="status" class="victory">
        <strong>
          <Stars count={stars} size={20} /> Solved
        </strong>{" "}
        {tip ?? `${comparison(goal.cost, finding)} ${outlook(level)}`}
      </p>
      <div class="card-buttons">
        {stars < 3 && tipButton}
        <IconButton
          icon={SearchCheck}
          label="Review"
          tip="Look at the planner’s network"
          hotkey="V"
          disabled={!finding?.cost}
          onClick={showBest(true)}
        />
        {daily && (
          <Button primary icon={CalendarCheck} keys={["n"]} onClick={() => seeDay(daily)}>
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
