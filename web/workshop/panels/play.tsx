import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { ScriptedRound, useRestoredRound } from "../../dig/scripted/round";
import type { ScriptedStore } from "../../dig/scripted/store";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import "./play.css";

/**
 * Lets the author play the draft's mode beside its code. While the code has an error, the old round
 * is shown but disabled.
 */
export function Play({ trial, isStale }: { trial: ScriptedStore; isStale: boolean }): JSX.Element {
  const hasRound = useRestoredRound(trial);
  const error = trial.output.value?.error;
  if (!hasRound)
    return <p class="about">{error ? textOf(error.message) : t("dig.custom.loading")}</p>;
  const restart = !trial.round.ending && (
    <IconButton
      icon={Dices}
      label={t("workshop.restart")}
      tip={t("workshop.restart.tip")}
      onClick={() => trial.redeal()}
    />
  );
  return (
    <div class="play-panel" inert={isStale}>
      <ScriptedRound store={trial} always={restart} />
    </div>
  );
}
