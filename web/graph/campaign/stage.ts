import { useLayoutEffect, useState } from "preact/hooks";
import { textOfLevel } from "../level-text";
import type { CampaignProps } from "../store";

/** What a level's card and toolbar show, beyond what the core decides. */
export interface Stage {
  /** The level's tip, while it is shown. */
  tip: string | undefined;
  closeTip: () => void;
  /** Shows the level's tip the first time, and after that asks the computer. */
  askForHint: () => void;
  /** Whether the result of a win is shown in place of the tools. */
  showsResult: boolean;
  /** Brings the tools back after a win. */
  keepBuilding: () => void;
}

export function useStage({ store, view: { level, coach, tutorial } }: CampaignProps): Stage {
  const { tip } = textOfLevel(level);
  const [tipState, setTipState] = useState<"unseen" | "shown" | "seen">("unseen");
  const [isImproving, setImproving] = useState(false);
  useLayoutEffect(() => setTipState("unseen"), [level.id, tip]);
  useLayoutEffect(() => setImproving(false), [level.id, level.stars]);

  const closeTip = (): void => setTipState("seen");
  const askForHint = (): void => {
    const givesTip = tip !== "" && tipState === "unseen" && !tutorial && coach.depth === "none";
    setTipState(givesTip ? "shown" : "seen");
    if (givesTip) setImproving(true);
    store.send(givesTip ? "closeQuery" : "hint", {});
  };
  const showsResult = level.stars > 0 && !isImproving && coach.depth === "none";
  return {
    tip: tipState === "shown" && !showsResult ? tip : undefined,
    closeTip,
    askForHint,
    showsResult,
    keepBuilding: () => setImproving(true),
  };
}
