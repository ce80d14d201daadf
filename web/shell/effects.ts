import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Adds an event listener for as long as the component is mounted. */
export function useListener<E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
): void {
  useLayoutEffect(() => {
    target.addEventListener(type, listener as EventListener);
    return () => target.removeEventListener(type, listener as EventListener);
  });
}

/**
 * Runs `attach` on the element that gets the returned ref. On unmounting, or when `owner` changes,
 * the signal aborts and the function that `attach` returned is called.
 */
export function useElementEffect<Owner, E extends HTMLElement>(
  owner: Owner,
  attach: (owner: Owner, element: E, signal: AbortSignal) => () => void,
): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const detach = element.current && attach(owner, element.current, stop.signal);
    return () => {
      stop.abort();
      detach?.();
    };
  }, [owner]);
  return element;
}
