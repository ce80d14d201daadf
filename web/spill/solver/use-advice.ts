import type { Protocol, WhatIsBest } from "@core/duel";
import wasmUrl from "@wasm/duel.wasm?url";
import { useEffect, useState } from "preact/hooks";
import { createAnswerWorker } from "../../shell/background-worker";
import { Core, phraseOf } from "../../shell/core";

type DuelAnswer = Protocol["computeAnswer"][1];

let computeAnswer: ReturnType<typeof createAnswerWorker> | undefined;

async function ask(question: WhatIsBest, signal: AbortSignal): Promise<DuelAnswer> {
  try {
    computeAnswer ??= createAnswerWorker(await Core.start<Protocol>(wasmUrl));
    signal.throwIfAborted();
    return (await computeAnswer({ type: "whatIsBest", ...question }, { signal })) as DuelAnswer;
  } catch (error) {
    return { type: "noAnswer", reason: phraseOf(error) };
  }
}

/** Asks Duel's solver in a worker. Until its answer comes, this returns the one before. */
export function useAdvice(question: WhatIsBest): [DuelAnswer | undefined, isCurrent: boolean] {
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<{ key: string; answer: DuelAnswer }>();
  useEffect(() => {
    const stop = new AbortController();
    void ask(question, stop.signal).then(
      (answer) => stop.signal.aborted || setLatest({ key, answer }),
    );
    return () => stop.abort();
  }, [key]);
  return [latest?.answer, latest?.key === key];
}
