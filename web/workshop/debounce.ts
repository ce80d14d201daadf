/**
 * Starts a job after a delay. Returns a function that cancels the job, or aborts its signal if it
 * has already started. That makes it suitable as the clean-up of an effect.
 */
export function debounce(delayMs: number, job: (signal: AbortSignal) => Promise<void>): () => void {
  const controller = new AbortController();
  const timer = setTimeout(job, delayMs, controller.signal);
  return () => {
    clearTimeout(timer);
    controller.abort();
  };
}
