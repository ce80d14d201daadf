import type { DayView, Normal } from "@core/dig";
import { Flame, Layers, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { friendsScore } from "../../shell/today/link";
import { PebbleIcon } from "../art/sprites";
import { brief, exact, rounded } from "../numbers";
import type { Moment } from "../store";
import { DigsStat, Stat, StatsPlate } from "./stats-plate";

/** The figures of a round, and of the mode that it counts towards. */
export function Stats({ title, moment }: { title: string; moment: Moment }): JSX.Element {
  const { round, career, daily } = moment;
  return (
    <StatsPlate label={`${title}: score`}>
      <DigsStat digs={round.digsLeft} isOver={round.ending !== null} />
      <Stat
        label="Layer"
        value={`${round.layer + 1}/${round.terms.depth}`}
        icon={<Layers aria-hidden />}
      />
      <Stat kind="won" label="Pebble won" value={rounded(round.won)} icon={<PebbleIcon />} />
      {career.type === "motherlode" ? (
        <>
          <Stat label="Streak" value={exact(career.streak)} icon={<Flame aria-hidden />} />
          <Stat label="Best" value={exact(career.bestStreak)} icon={<Trophy aria-hidden />} />
        </>
      ) : (
        <Stat label="Left in stack" value={rounded(round.left)} />
      )}
      {career.type === "normal" && <Level {...career} />}
      {career.type === "prospector" && !daily && (
        <Stat label="Purse" value={rounded(career.purse)} />
      )}
      {daily && <ToBeat {...daily} />}
    </StatsPlate>
  );
}

function ToBeat({ day, expert }: DayView): JSX.Element {
  const friend = friendsScore("dig", day);
  if (friend !== undefined) return <Stat label="To beat" value={rounded(friend)} />;
  return <Stat label="Analyst" value={expert === null ? "…" : rounded(expert)} />;
}

/** A level is granted when the round ends, so the pebble can pass its goal before that. */
function Level({ level, progress, goal }: Normal): JSX.Element {
  const label = `Level ${level}`;
  if (goal === null) return <Stat label={label} value="The top" progress={1} />;
  if (progress >= goal) return <Stat label={label} value="Level up!" progress={1} />;
  return (
    <Stat label={label} value={`${brief(goal - progress)} to go`} progress={progress / goal} />
  );
}
