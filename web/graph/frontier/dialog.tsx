import { CalendarCheck, CalendarDays, Compass, Leaf } from "lucide-preact";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { randomSeed } from "../../shell/core";
import { linkTo } from "../../shell/route";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ShareDialog } from "../../shell/ui/share";
import { clockTime } from "../../shell/words";
import type { FrontierStore } from "../store";

const PATH = "graph/frontier";

export function NewRunDialog({ store }: { store: FrontierStore }): JSX.Element {
  const { daily, dailyScore } = store.now.peek();
  const begin = (isCalm: boolean) => (): void =>
    void store.send("newRun", { seed: randomSeed(), isCalm });
  const DailyIcon = daily.isDone ? CalendarCheck : CalendarDays;
  return (
    <Dialog title="Frontier">
      <ModeList>
        <ModeLink
          icon={<Compass aria-hidden />}
          name="New map"
          summary="Keep the beacons lit for as long as you can."
          path={PATH}
          onClick={begin(false)}
        />
        <ModeLink
          icon={<DailyIcon aria-hidden />}
          name="Daily map"
          summary={
            daily.isDone
              ? `Your first try today scored ${dailyScore}.`
              : "The same for everyone. The first try counts."
          }
          tags={
            daily.bestStreak > 0 ? [`Days in a row: ${daily.streak}, best ${daily.bestStreak}`] : []
          }
          path={`${PATH}?daily`}
        />
        <ModeLink
          icon={<Leaf aria-hidden />}
          name="Calm"
          summary="No timers, and no way to lose."
          path={PATH}
          onClick={begin(true)}
        />
      </ModeList>
      <p class="about">A run that is under way waits under Set aside: press the game's name.</p>
    </Dialog>
  );
}

export function ShareRun({ store }: { store: FrontierStore }): JSX.Element {
  const { run, tick } = store.now.peek();
  const title = run.day === null ? "GraphGame Frontier" : `GraphGame Frontier, ${dateOf(run.day)}`;
  const result = `${title}: ${run.score} in ${clockTime(tick)}`;
  return (
    <ShareDialog
      title="Share this map"
      about="The link starts the same map, with the same beacons and grants."
      message={run.isLost ? result : undefined}
      link={linkTo(PATH, store.link())}
    />
  );
}
