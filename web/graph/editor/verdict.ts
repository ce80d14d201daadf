import type { Verdict } from "@core/graph";
import { useEffect, useMemo, useState } from "preact/hooks";
import { consultant } from "../../shell/expert";
import type { Store } from "../store";
import type { EditorStore } from "./store";

/** The planner waits this long for the next stroke. */
const PAUSE_MS = 400;

const consultants = new WeakMap<Store, ReturnType<typeof consultant>>();

/**
 * Has the planner try the draft after each change to its puzzle, and set the stars if it has none.
 * Returns what to tell the author.
 */
export function useVerdict(editor: EditorStore, campaign: Store): string {
  const consult = useMemo(() => consultants.get(campaign) ?? consultant(campaign.core), [campaign]);
  consultants.set(campaign, consult);
  const { rows, command, soil, pieces, burns, threeStarCost } = editor.now.value;
  const puzzle = JSON.stringify([rows, command, soil, pieces, burns]);
  const [heard, setHeard] = useState<Verdict & { puzzle: string }>();
  const verdict = heard?.puzzle === puzzle ? heard : undefined;

  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const question = { type: "best", level: editor.now.peek().file, settlesForThreeStars: false };
      const answer = await consult(question, { signal: stop.signal });
      if (!stop.signal.aborted) setHeard({ ...(answer as Verdict), puzzle });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort(null);
    };
  }, [editor, consult, puzzle]);

  const cost = verdict?.plan?.cost;
  useEffect(() => {
    if (cost === undefined || threeStarCost !== null) return;
    // This is saved with the next edit. Saving it now would have two open windows overwrite each other.
    editor.core.call("recordWin", { link: editor.link() ?? "", cost });
    editor.refresh();
  }, [editor, cost, threeStarCost]);

  return sentenceOn(verdict, threeStarCost);
}

function sentenceOn(verdict: Verdict | undefined, threeStarCost: number | null): string {
  const stars = `Three stars at a cost of ${threeStarCost}`;
  if (verdict?.lowerBound === null)
    return "It cannot be won: the planner has ruled out every network.";
  if (threeStarCost === null) {
    return verdict && !verdict.plan
      ? "The planner found no win. Win it yourself, to prove it and set its stars."
      : "The planner is trying it…";
  }
  if (!verdict?.plan) return `${stars}.`;
  const { cost } = verdict.plan;
  const standing = cost === verdict.lowerBound ? "proven the cheapest" : "the best known";
  if (cost === threeStarCost) return `It can be won. ${stars}, which is ${standing}.`;
  return `${stars}. The planner wins it for ${cost}.`;
}
