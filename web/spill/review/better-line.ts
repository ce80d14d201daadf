import type { ReviewView } from "@core/spill";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../store";

/** The player needs time to read the reason and find the marked squares before the moves begin. */
const READING_MS = 2200;
const STEP_MS = 600;

/**
 * Plays the better moves on the board, and then goes back to the mistake. If `isAutomatic`, that
 * starts by itself at each mistake. Returns a function that starts it at once.
 */
export function useBetterLine(store: Store, review: ReviewView, isAutomatic: boolean): () => void {
  const { step, better, isDone } = review;
  const [isPlaying, setPlaying] = useState(false);
  const show = (betterMoves: number): void => void store.send("showReview", { step, betterMoves });

  useLayoutEffect(() => setPlaying(isAutomatic && isDone), [step, isDone, isAutomatic]);
  useLayoutEffect(() => {
    if (!isPlaying || better.moves.length === 0) return;
    const isAtEnd = better.step === better.moves.length;
    const advance = (): void => {
      setPlaying(!isAtEnd);
      show(isAtEnd ? 0 : better.step + 1);
    };
    const timer = setTimeout(advance, better.step === 0 || isAtEnd ? READING_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, better.step, better.moves.length]);

  return () => {
    show(1);
    setPlaying(true);
  };
}
