import { useEffect, useState } from "preact/hooks";
import { clamp01, FrameLoop, prefersReducedMotion } from "../../shell/motion";

interface Timing {
  /** The number to start from when the component first appears. */
  from?: number;
  delayMs?: number;
  durationMs: number;
}

/** Returns a whole number that runs towards `target`. With reduced motion it is there at once. */
export function useCountUp(
  target: number,
  { from = target, delayMs = 0, durationMs }: Timing,
): number {
  const [shown, setShown] = useState(from);
  const isStill = prefersReducedMotion();
  useEffect(() => {
    if (isStill || shown === target) return;
    const start = performance.now() + delayMs;
    const loop = new FrameLoop((now) => {
      const progress = clamp01((now - start) / durationMs);
      setShown(Math.round(shown + (target - shown) * progress));
      return progress < 1;
    });
    loop.wake();
    return () => loop.stop();
  }, [target]);
  return isStill ? target : shown;
}
