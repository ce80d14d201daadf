import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Mole, PebbleIcon } from "../art/sprites";
import type { ExpeditionState } from "./store";
import "./victory.css";

/** Is shown instead of the board when the player has won a run. */
export function Victory({
  state: { soFar, rank, ranks },
}: {
  state: ExpeditionState;
}): JSX.Element {
  const best = ranks[rank - 1]?.best ?? null;
  const next = ranks[rank];
  return (
    <section class="victory" aria-label={t("dig.result.runWon")}>
      <Mole />
      <strong>
        <PebbleIcon /> {soFar.score}
      </strong>
      {best !== null && (
        <span>
          {best === soFar.score
            ? t("dig.run.newBest", { rank })
            : t("dig.run.oldBest", { rank, score: best })}
        </span>
      )}
      {next?.isOpen && next.best === null && (
        <span class="opened">
          <Trophy aria-hidden /> {t("dig.run.unlocked", { rank: rank + 1 })}
        </span>
      )}
    </section>
  );
}
