import confetti from "canvas-confetti";

// The library's worker is off, because it loads from a blob URL, which the Content-Security-Policy
// forbids.
const cannon = confetti.create(undefined, { resize: true, useWorker: false });

export function fire(colors: string[]): void {
  const burst = {
    colors,
    particleCount: 70,
    spread: 65,
    startVelocity: Math.sqrt(innerHeight) * 2.1,
    scalar: 1.3,
    ticks: 170,
  };
  void cannon({ ...burst, angle: 65, origin: { x: 0, y: 0.9 } });
  void cannon({ ...burst, angle: 115, origin: { x: 1, y: 0.9 } });
  // The library adds a temporary canvas, which screen readers should ignore.
  document.querySelector("body > canvas")?.setAttribute("aria-hidden", "true");
}
