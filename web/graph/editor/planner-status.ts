import type { PlannerResult } from "@core/campaign";
import { useEffect, useState } from "preact/hooks";
import { createAnswerWorker } from "../../shell/background-worker";
import { t } from "../../shell/messages";
import type { CampaignStore, EditorStore } from "../store";

/** The planner starts only after the author has stopped editing for this long. */
const DEBOUNCE_MS = 400;

/** The planner's worker. It is started once, and outlives the editor's screen. */
let computeAnswer: ReturnType<typeof createAnswerWorker> | undefined;

/**
 * Runs the planner after each change to the puzzle, and sets the level's stars if it has none.
 * Returns a sentence about the result.
 */
export function usePlannerStatus(editor: EditorStore, campaign: CampaignStore): string {
  const { rows, command, soil, pieces, burns, starCosts } = editor.now.value;
  const threeStarCost = starCosts?.three ?? null;
  const puzzle = JSON.stringify([rows, command, soil, pieces, burns]);
  const [answered, setAnswered] = useState<PlannerResult & { puzzle: string }>();
  const result = answered?.puzzle === puzzle ? answered : undefined;

  useEffect(() => {
    computeAnswer ??= createAnswerWorker(campaign.core);
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const question = {
        type: "solveLevel",
        level: editor.now.peek().file,
        stopsAtThreeStars: false,
      };
      const answer = await computeAnswer?.(question, { signal: stop.signal });
      if (!stop.signal.aborted) setAnswered({ ...(answer as PlannerResult), puzzle });
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort(null);
    };
  }, [editor, campaign, puzzle]);

  const cost = result?.plan?.cost;
  useEffect(() => {
    if (cost === undefined || threeStarCost !== null) return;
    // This is not saved until the next edit, because two open windows would overwrite each other.
    editor.core.call("recordWin", { link: editor.link() ?? "", cost });
    editor.refresh();
  }, [editor, cost, threeStarCost]);

  return describe(result, threeStarCost);
}

function describe(result: PlannerResult | undefined, threeStarCost: number | null): string {
  if (result?.lowerBound === null) return t("graph.hint.impossible");
  if (threeStarCost === null)
    return t(result && !result.plan ? "graph.editor.status.noWin" : "graph.editor.status.thinking");
  const stars = { cost: threeStarCost };
  if (!result?.plan) return t("graph.editor.status.stars", stars);
  const { cost } = result.plan;
  if (cost !== threeStarCost) return t("graph.editor.status.differs", { ...stars, computer: cost });
  return t(
    cost === result.lowerBound ? "graph.editor.status.best" : "graph.editor.status.stars",
    stars,
  );
}
