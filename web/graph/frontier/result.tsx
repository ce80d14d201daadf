// What Frontier shows after a loss, beside the time-lapse on the map.
import type { FrontierView, RescueView } from "@core/frontier";
import trophy from "@pictures/trophy";
import { Clapperboard, Compass, RotateCcw, SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button, IconButton } from "../../shell/ui/button";
import { Picture } from "../../shell/ui/picture";
import { clockTime } from "../../shell/words";
import { toolCard } from "../puzzle/card";
import type { FrontierProps } from "../store";
import { type Replay, useReplay } from "./replay";
import "./result.css";

function rescueText(rescue: RescueView | null): ComponentChildren {
  if (!rescue) return t("graph.rescue.thinking");
  const { isFound, adds, removes, dark } = rescue;
  if (!isFound) return t("graph.rescue.none");
  if (!adds && !removes) return t("graph.rescue.late");
  const change = adds && removes ? "both" : adds ? "add" : "remove";
  return (
    <>
      <strong>{t(`graph.rescue.${change}`)}</strong> {t("graph.rescue.found", { dark })}
    </>
  );
}

function BestScore({ view: { run, records } }: { view: FrontierView }): JSX.Element {
  if (run.isCarriedOver) return <span>{t("graph.frontier.carriedOver")}</span>;
  if (run.score === 0 || run.score < records.bestScore)
    return <span>{t("graph.frontier.best", { best: records.bestScore })}</span>;
  return (
    <span class="run-record">
      <Picture art={trophy} /> {t("graph.frontier.newBest")}
    </span>
  );
}

function caption(
  { run, tick, beacons }: FrontierView,
  frame: number | undefined,
): ComponentChildren {
  if (frame !== undefined)
    return t("graph.frontier.replaying", { time: clockTime(run.frames[frame] ?? 0) });
  if (run.showsRescue) return rescueText(run.rescue);
  return (
    <>
      <strong>{t("graph.frontier.lost")}</strong>{" "}
      {t("graph.frontier.lasted", { time: clockTime(tick), lighthouses: beacons.length })}
    </>
  );
}

export function RunResult(props: FrontierProps): JSX.Element {
  const { view, store } = props;
  const replay = useReplay(store);
  return (
    <>
      <section class="run-score" role="status" aria-label={t("graph.frontier.result")}>
        <strong>{t("graph.frontier.scored", { score: view.run.score })}</strong>{" "}
        <BestScore view={view} />
      </section>
      <div class="panel card">
        {(view.diagnosis && toolCard(props)) || (
          <p role="status" aria-live={replay.frame === undefined ? "polite" : "off"}>
            {caption(view, replay.frame)}
          </p>
        )}
      </div>
      <ResultButtons {...props} replay={replay} />
    </>
  );
}

function ResultButtons({
  store,
  view: { run },
  replay,
}: FrontierProps & { replay: Replay }): JSX.Element {
  const isReplaying = replay.frame !== undefined;
  const start = (seed: number): void => void store.send("newRun", { seed, isCalm: false });
  const review = (): void => {
    if (isReplaying) replay.toggle();
    store.send("showRescue", { on: !run.showsRescue || isReplaying });
  };
  return (
    <div class="run-actions">
      <div class="toolbar">
        <IconButton
          icon={SearchCheck}
          label={t("graph.rescue")}
          tip={t("graph.rescue.tip")}
          hotkey="V"
          pressed={run.showsRescue && !isReplaying}
          onClick={review}
        />
        <IconButton
          icon={Clapperboard}
          label={t("graph.frontier.replay")}
          pressed={isReplaying}
          onClick={replay.toggle}
        />
        <IconButton
          icon={RotateCcw}
          label={t("graph.frontier.retry")}
          onClick={() => start(run.seed)}
        />
        <ChallengeButton store={store} isShort />
      </div>
      <Button primary icon={Compass} keys={["n"]} onClick={() => start(randomSeed())}>
        {t("graph.frontier.newMap")}
      </Button>
    </div>
  );
}
