import { type Remote, wrap } from "comlink";

/** A connection to a web worker that exposes `Api` through Comlink. */
export interface WorkerConnection<Api> {
  remote: Remote<Api>;
  /** Adds a listener for all of the worker's messages, until it is stopped. */
  listen(listener: (event: MessageEvent) => void): void;
  /** Terminates the worker. Pending calls never settle. */
  stop(): void;
}

/**
 * Like Comlink's `wrap`, but removes its listeners on `stop`, so that the worker can be garbage
 * collected.
 */
export function connect<Api>(worker: Worker, onError: () => void): WorkerConnection<Api> {
  const listening = new AbortController();
  const { signal } = listening;
  worker.addEventListener("error", onError, { signal });
  const remote = wrap<Api>({
    postMessage: worker.postMessage.bind(worker),
    addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
    removeEventListener: worker.removeEventListener.bind(worker),
  });
  const stop = (): void => {
    listening.abort(null); // The default reason's stack trace would keep the caller alive.
    worker.terminate();
  };
  return {
    remote,
    stop,
    listen: (listener) => worker.addEventListener("message", listener, { signal }),
  };
}
