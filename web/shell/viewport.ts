/**
 * Calls `onChange` with an element's size in CSS pixels: at once, and whenever that or the pixel
 * ratio changes. Returns a function that stops watching.
 */
export function watchSize(
  element: HTMLElement,
  onChange: (width: number, height: number) => void,
): () => void {
  const report = (): void => onChange(element.clientWidth, element.clientHeight);
  const stop = new AbortController();

  // Moving a window to another screen changes the ratio and nothing else.
  const watchRatio = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true, signal: stop.signal });
    report();
  };
  watchRatio();

  const observer = new ResizeObserver(report);
  observer.observe(element);
  return () => {
    stop.abort();
    observer.disconnect();
  };
}
