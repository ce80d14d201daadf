import { Shovel, Trophy } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { rounded } from "../numbers";
import { Cutaway } from "../round/cutaway";
import { ContinueButton } from "../round/main-button";
import { ScorePlate } from "../round/score-plate";
import { RoundScreen, useSounds } from "../round/screen";
import { DigsStat, LayerStat, Stat, StatsPlate } from "../round/stats-plate";
import type { ModeButtons } from "../round/toolbar";
import { promptFor } from "./prompt";
import type { ScriptedStore } from "./store";

interface Props extends Omit<ModeButtons, "afterRound"> {
  store: ScriptedStore;
  /** The header is left out when the round is shown inside the workshop. */
  header?: ComponentChildren;
}

/** Has the store rebuild its round whenever that is needed. Returns whether there is one to show. */
export function useRestoredRound(store: ScriptedStore): boolean {
  const isRestored = store.now.value.round !== null;
  useLayoutEffect(() => store.restoreRound(), [store, store.roundKey, isRestored]);
  return store.mode !== undefined && store.lastRound.value !== undefined;
}

/** Shows a round of a scripted mode. */
export function ScriptedRound({ store, header, ...buttons }: Props): JSX.Element {
  useSounds(store);
  const { round } = store;
  const best = store.mode?.totals.best ?? null;
  const again = (
    <ContinueButton
      icon={Shovel}
      label={t("dig.button.playAgain")}
      onClick={() => store.redeal()}
    />
  );
  return (
    <RoundScreen
      {...{ store, header }}
      stats={
        round.scoring ? (
          <ScorePlate store={store} scoring={round.scoring}>
            {round.terms.depth > 1 && <LayerStat round={round} />}
          </ScorePlate>
        ) : (
          <StatsPlate>
            <DigsStat round={round} />
            {round.terms.depth > 1 && <LayerStat round={round} />}
            <Stat
              kind="won"
              label={t("dig.stat.score")}
              value={rounded(round.score)}
              icon={<PebbleIcon />}
            />
            <Stat label={t("dig.stat.target")} value={rounded(round.quota)} />
            {best !== null && (
              <Stat
                label={t("dig.stat.best")}
                value={rounded(best)}
                icon={<Trophy aria-hidden />}
              />
            )}
          </StatsPlate>
        )
      }
      sideView={
        <Cutaway
          layer={round.layer}
          depth={round.terms.depth}
          shown={store.shownLayer}
          onChoose={(layer) => store.viewLayer(layer)}
        />
      }
      prompt={promptFor(store)}
      buttons={{ ...buttons, afterRound: again }}
    />
  );
}
