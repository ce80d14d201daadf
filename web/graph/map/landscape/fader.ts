/** Moves many values, such as the brightness of each lighthouse, gradually towards their targets. */
export class Fader {
  private values = new Map<string, number>();
  private earlier = new Map<string, number>();
  private lastTime = 0;
  private step = 1;

  /** A value takes `durationMs` to go from 0 to 1. */
  constructor(private readonly durationMs: number) {}

  /** Starts a frame. Without a time, every value jumps to its target. */
  advance(time: number | undefined): void {
    // The map may have been at rest since the last frame, which must not use up the fade.
    const elapsed = time === undefined ? this.durationMs : Math.min(50, time - this.lastTime);
    this.step = elapsed / this.durationMs;
    this.lastTime = time ?? 0;
    [this.earlier, this.values] = [this.values, new Map()];
  }

  /** Returns a value for this frame. One that the last frame did not have starts at its target. */
  towards(key: string, target: number): number {
    const before = this.earlier.get(key) ?? target;
    const value = Math.max(before - this.step, Math.min(before + this.step, target));
    this.values.set(key, value);
    return value;
  }
}
