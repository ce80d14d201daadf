import type { NormalView } from "@core/dig";
import { Flame, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { brief, exact, rounded } from "../numbers";
import { DigsStat, LayerStat, Stat, StatsPlate } from "../round/stats-plate";
import type { BasicState } from "./store";

/** Shows the figures of the current round, and the player's progress in the mode. */
export function Stats({ state }: { state: BasicState }): JSX.Element {
  const { round, mode } = state;
  return (
    <StatsPlate>
      <DigsStat round={round} />
      <LayerStat round={round} />
      <Stat
        kind="won"
        label={t("dig.stat.found")}
        value={rounded(round.score)}
        icon={<PebbleIcon />}
      />
      {mode.type === "motherlode" ? (
        <>
          <Stat
            label={t("dig.stat.streak")}
            value={exact(mode.streak)}
            icon={<Flame aria-hidden />}
          />
          <Stat
            label={t("dig.stat.best")}
            value={exact(mode.bestStreak)}
            icon={<Trophy aria-hidden />}
          />
        </>
      ) : (
        <Stat label={t("dig.stat.hidden")} value={rounded(round.terms.total - round.score)} />
      )}
      {mode.type === "normalView" && <Level {...mode} />}
      {mode.type === "prospectorView" && (
        <Stat label={t("dig.stat.bag")} value={rounded(mode.purse)} />
      )}
    </StatsPlate>
  );
}

/**
 * The player goes up a level only when the round ends, so the progress can exceed the goal until
 * then.
 */
function Level({ level, progress, goal }: NormalView): JSX.Element {
  const label = t("dig.stat.level", { level });
  if (goal === null) return <Stat label={label} value={t("dig.stat.topLevel")} progress={1} />;
  if (progress >= goal) return <Stat label={label} value={t("dig.stat.levelUp")} progress={1} />;
  return (
    <Stat
      label={label}
      value={`${brief(progress)}/${brief(goal)}`}
      icon={<PebbleIcon />}
      progress={progress / goal}
    />
  );
}
