export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** An easing function from 0 to 1 that overshoots slightly before it settles. */
export function springOut(progress: number): number {
  const rest = clamp01(progress) - 1;
  return 1 + 2.7 * rest ** 3 + 1.7 * rest ** 2;
}

/**
 * An animation loop that calls `draw` on each frame until it returns false, so an idle page uses no
 * CPU.
 */
export class FrameLoop {
  private pending = 0;

  constructor(private readonly draw: (now: number) => boolean) {}

  wake(): void {
    this.pending ||= requestAnimationFrame(() => {
      this.pending = 0;
      if (this.draw(performance.now())) this.wake();
    });
  }

  stop(): void {
    cancelAnimationFrame(this.pending);
    this.pending = 0;
  }
}

/** The library is fetched on first use. If that fails, as it may offline, there is no confetti. */
export function throwConfetti(colors: string[]): void {
  import("./confetti").then(
    ({ fire }) => fire(colors),
    () => undefined,
  );
}
