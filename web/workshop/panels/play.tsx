import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { redeal } from "../../dig/custom/deck";
import type { Store as Custom } from "../../dig/custom/store";
import { MatchTable, useMatch } from "../../dig/custom/table";
import { IconButton } from "../../shell/ui/button";
import "./play.css";

/** The draft's mode, to be played beside its code. It is stale while the code has a fault. */
export function Play({ trial, isStale }: { trial: Custom; isStale: boolean }): JSX.Element {
  const match = useMatch(trial);
  if (!match) return <p class="about">{trial.played.value?.fault?.message ?? "Dealing…"}</p>;
  return (
    <div class="play-panel" inert={isStale}>
      <MatchTable store={trial} match={match}>
        {!match.finish && (
          <IconButton
            icon={Dices}
            label="Restart"
            tip="Deal another stack"
            onClick={() => redeal(trial)}
          />
        )}
      </MatchTable>
    </div>
  );
}
