import { expose } from "comlink";
import { Core } from "./core";

/** No progress is reported for this long, so a quick answer sends none. */
const QUIET_MS = 150;

/** The protocol of any module that can answer a question in a worker. */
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
