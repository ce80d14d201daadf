/**
 * Calls `onChange` with an element's size in CSS pixels: at once, and whenever that or the pixel
 * ratio changes, until the signal aborts.
 */
export function watchSize(
  element: HTMLElement,
  signal: AbortSignal,
  onChange: (width: number, height: number) => void,
): void {
  const report = (): void => onChange(element.clientWidth, element.clientHeight);

  // Moving a window to another screen can change the pixel ratio without changing the size.
  const watchRatio = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true, signal });
    report();
  };
  watchRatio();

  const observer = new ResizeObserver(report);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
