import type { Normal } from "@core/dig";
import { Layers, Pickaxe } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import type { Moment } from "../store";
import "./stats.css";

const FEW_DIGS = 3;

/** The figures that are always in view. */
export function Stats({ moment: { round, career } }: { moment: Moment }): JSX.Element {
  const isLow = round.digsLeft <= FEW_DIGS && !round.ending;
  return (
    <section class="plate stats" aria-label="Score">
      <dl>
        <Stat kind={isLow ? "digs low" : "digs"} label="Digs" value={exact(round.digsLeft)}>
          <Pickaxe aria-hidden />
        </Stat>
        <Stat kind="layer" label="Layer" value={`${round.layer + 1}/${round.terms.depth}`}>
          <Layers aria-hidden />
        </Stat>
        <Stat kind="won" label="Pebble won" value={exact(round.won)}>
          <PebbleIcon />
        </Stat>
        <Stat kind="left" label="Left in stack" value={exact(round.left)} />
      </dl>
      <div class="career">
        <CareerLine career={career} />
      </div>
    </section>
  );
}

interface StatProps {
  kind: string;
  label: string;
  value: string;
  children?: ComponentChildren;
}

function Stat({ kind, label, value, children }: StatProps): JSX.Element {
  return (
    <div class={`stat ${kind}`} style={{ "--length": value.length }}>
      <dt>{label}</dt>
      <dd>
        {children}
        {value}
      </dd>
    </div>
  );
}

function CareerLine({ career }: Pick<Moment, "career">): JSX.Element {
  const line = (title: string, detail: ComponentChildren): JSX.Element => (
    <>
      <strong>{title}</strong>
      <span>{detail}</span>
    </>
  );
  switch (career.type) {
    case "normal":
      return <LevelBar {...career} />;
    case "motherlode":
      return line("Motherlode", `Streak ${career.streak} · best ${career.bestStreak}`);
    case "prospector": {
      const { playing } = career.daily;
      const title = playing === null ? "Prospector" : `Daily, ${dateOf(playing)}`;
      return line(title, ["Purse ", <PebbleIcon key="icon" />, ` ${exact(career.purse)}`]);
    }
    case "trial":
      return line("Trial", "Your progress is not touched");
  }
}

function LevelBar({ level, progress, goal }: Normal): JSX.Element {
  return (
    <>
      <strong>Level {level}</strong>
      <progress
        aria-label="Progress to the next level"
        value={goal ? progress : 1}
        max={goal ?? 1}
      />
      <span>{goal ? `${exact(progress)} / ${exact(goal)}` : "The top level"}</span>
    </>
  );
}
