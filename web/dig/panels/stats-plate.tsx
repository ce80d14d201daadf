import { Pickaxe } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { exact } from "../numbers";
import "./stats-plate.css";

const FEW_DIGS = 3;

interface PlateProps {
  /** Its name for a screen reader. */
  label: string;
  /** Up to five `Stat`s. */
  children: ComponentChildren;
}

/** The one row of figures that is always in view. */
export function StatsPlate({ label, children }: PlateProps): JSX.Element {
  return (
    <section class="plate stats" aria-label={label}>
      <dl>{children}</dl>
    </section>
  );
}

interface StatProps {
  label: string;
  value: string;
  icon?: ComponentChildren;
  /** "low" is a warning. The pebbles of a find fly to the `PebbleIcon` of the one that is "won". */
  kind?: "low" | "won";
  /** Draws the value on a bar, filled from 0 to 1. */
  progress?: number;
}

export function Stat({ label, value, icon, kind, progress }: StatProps): JSX.Element {
  return (
    <div class={`stat ${kind ?? ""}`} style={{ "--length": value.length, "--progress": progress }}>
      <dt>{label}</dt>
      <dd class={progress === undefined ? undefined : "gauge"}>
        {icon}
        {value}
      </dd>
    </div>
  );
}

export function DigsStat({ digs, isOver }: { digs: number; isOver: boolean }): JSX.Element {
  const kind = digs <= FEW_DIGS && !isOver ? "low" : undefined;
  return <Stat kind={kind} label="Digs" value={exact(digs)} icon={<Pickaxe aria-hidden />} />;
}
