import { expose } from "comlink";
import { Core } from "./core";

/** A quick answer needs no report of progress. */
const QUIET_MS = 150;

export type Consulted = { consult: [{ question: unknown }, unknown, unknown?] };

let started: Promise<Core<Consulted>> | undefined;

async function consult(module: WebAssembly.Module, question: unknown): Promise<unknown> {
  started ??= Core.start(module);
  const core = await started;
  const quietUntil = performance.now() + QUIET_MS;
  core.onProgress = (progress) => performance.now() > quietUntil && postMessage({ progress });
  return core.call("consult", { question });
}

export type Consult = typeof consult;
expose(consult);
