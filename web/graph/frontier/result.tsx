// What Frontier shows after a loss.
import type { FrontierView, RescueView } from "@core/frontier";
import { Clapperboard, Compass, RotateCcw, SearchCheck, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { clockTime } from "../../shell/words";
import type { FrontierProps } from "../store";
import { ShareRun } from "./dialog";
import type { Replay } from "./replay";

function rescueText(rescue: RescueView | null): string {
  if (!rescue) return t("graph.rescue.thinking");
  if (!rescue.isFound) return t("graph.rescue.none");
  return rescue.adds ? t("graph.rescue.found", { dark: rescue.dark }) : t("graph.rescue.late");
}

function resultText({ run, records }: FrontierView, frame: number | undefined): string {
  if (frame !== undefined)
    return t("graph.frontier.replaying", { time: clockTime(run.frames[frame] ?? 0) });
  if (run.showsRescue) return rescueText(run.rescue);
  return run.score >= records.bestScore
    ? t("graph.frontier.lostWithRecord")
    : t("graph.frontier.lost", { best: records.bestScore });
}

export function RunResult({
  view,
  replay: { frame },
}: {
  view: FrontierView;
  replay: Replay;
}): JSX.Element {
  return (
    <p role="status" aria-live={frame === undefined ? "polite" : "off"}>
      <strong>{t("graph.frontier.scored", { score: view.run.score })}</strong>{" "}
      {resultText(view, frame)}
    </p>
  );
}

export function ResultButtons({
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
    <>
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
      <DialogButton icon={Share2} label={t("shell.share")}>
        <ShareRun store={store} />
      </DialogButton>
      <IconButton
        icon={RotateCcw}
        label={t("graph.frontier.retry")}
        onClick={() => start(run.seed)}
      />
      <Button primary icon={Compass} keys={["n"]} onClick={() => start(randomSeed())}>
        {t("graph.frontier.newMap")}
      </Button>
    </>
  );
}
