import type { LevelGoal } from "@core/graph";
import { CalendarCheck, CalendarDays } from "lucide-preact";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { linkTo } from "../../shell/route";
import { ModeLink } from "../../shell/ui/modes";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";
import type { View } from "../store";

export function DailyLink({ view: { daily } }: { view: View }): JSX.Element {
  const { isDone, streak, bestStreak } = daily;
  const Icon = isDone ? CalendarCheck : CalendarDays;
  return (
    <div class="switcher modes">
      <ModeLink
        icon={<Icon aria-hidden />}
        name="Daily level"
        summary={isDone ? "You have won today’s." : "A new map each day, the same for everyone."}
        tags={bestStreak > 0 ? [`Streak ${streak}, best ${bestStreak}`] : []}
        path="graph/campaign?daily"
      />
    </div>
  );
}

export function DailyShare({ view, level }: { view: View; level: LevelGoal }): JSX.Element {
  const { bestCost, bestStars, starCosts } = level;
  const { hints } = view.coach;
  const cost = `cost ${bestCost} against the planner’s ${starCosts?.three}`;
  const help = hints > 0 ? `, ${countOf(hints, "hint")}` : "";
  return (
    <ShareDialog
      title="Share your day"
      about="It does not give your network away."
      message={`GraphGame, ${dateOf(view.daily.dealt ?? 0)}: ${"⭐".repeat(bestStars)} ${cost}${help}`}
      link={linkTo("graph/campaign", "daily")}
    />
  );
}
