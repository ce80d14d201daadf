import { type Remote, wrap } from "comlink";

export interface Connection<Api> {
  remote: Remote<Api>;
  /** Hears all that the worker posts, until it ends. */
  listen(listener: (event: MessageEvent) => void): void;
  /** Ends the worker. A call that is under way is never answered. */
  stop(): void;
}

/** Comlink's `wrap`, except that its listener is removed, which would keep an ended worker in memory. */
export function connect<Api>(worker: Worker, onError: () => void): Connection<Api> {
  const listening = new AbortController();
  const { signal } = listening;
  worker.addEventListener("error", onError, { signal });
  const remote = wrap<Api>({
    postMessage: worker.postMessage.bind(worker),
    addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
    removeEventListener: worker.removeEventListener.bind(worker),
  });
  const stop = (): void => {
    listening.abort(null); // The default reason has a stack trace, which holds on to the caller.
    worker.terminate();
  };
  return {
    remote,
    stop,
    listen: (listener) => worker.addEventListener("message", listener, { signal }),
  };
}
