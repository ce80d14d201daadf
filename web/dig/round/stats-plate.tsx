import type { RoundView } from "@core/dig";
import { Layers, Pickaxe } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/messages";
import { exact } from "../numbers";
import "./stats-plate.css";

const FEW_DIGS = 3;

interface PlateProps {
  /** The row's name for screen readers, if it is not the score. */
  label?: string;
  /** Up to five `Stat` elements. */
  children: ComponentChildren;
}

/** The row of figures, such as the digs and the score, that is always visible. */
export function StatsPlate({ label, children }: PlateProps): JSX.Element {
  return (
    <section class="plate stats" aria-label={label ?? t("dig.stat.all")}>
      <dl>{children}</dl>
    </section>
  );
}

interface StatProps {
  label: string;
  value: string;
  icon?: ComponentChildren;
  /**
   * "low" shows the figure as a warning. "won" marks the figure to whose icon the found pebbles
   * fly. "target" and "health" are the two forms of the goal in a round with a multiplier.
   */
  kind?: "low" | "won" | "target" | "health";
  /** If this is given, the value is drawn on a progress bar. It goes from 0 to 1. */
  progress?: number;
}

export function Stat({ label, value, icon, kind, progress }: StatProps): JSX.Element {
  return (
    <div class={`stat ${kind ?? ""}`} style={{ "--progress": progress }}>
      <dt class={icon ? "beside-icon" : undefined}>{label}</dt>
      <dd class={progress === undefined ? undefined : "gauge"}>
        {icon}
        {value}
      </dd>
    </div>
  );
}

/** Shows the digs that are left, unless they are endless. */
export function DigsStat({
  round: { digsLeft, ending },
}: {
  round: RoundView;
}): JSX.Element | null {
  if (digsLeft === null) return null;
  const kind = digsLeft <= FEW_DIGS && !ending ? "low" : undefined;
  return (
    <Stat
      kind={kind}
      label={t("dig.stat.digs")}
      value={exact(digsLeft)}
      icon={<Pickaxe aria-hidden />}
    />
  );
}

export function LayerStat({ round: { layer, terms } }: { round: RoundView }): JSX.Element {
  return (
    <Stat
      label={t("dig.stat.layer")}
      value={`${layer + 1}/${terms.depth}`}
      icon={<Layers aria-hidden />}
    />
  );
}
