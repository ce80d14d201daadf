import { expose } from "comlink";
import { Core } from "./core";

/** No progress is reported for this long, so a quick answer sends none. */
const QUIET_MS = 150;

/** The protocol of any module that can answer a question in a worker. */
export type AnsweringProtocol = { computeAnswer: [{ question: unknown }, unknown, unknown?] };

let started: Promise<Core<AnsweringProtocol>> | undefined;

async function computeAnswer(module: WebAssembly.Module, question: unknown): Promise<unknown> {
  started ??= Core.start(module);
  const core = await started;
  const quietUntil = performance.now() + QUIET_MS;
  core.onProgress = (progress) => performance.now() > quietUntil && postMessage({ progress });
  return core.call("computeAnswer", { question });
}

export type AnswerFunction = typeof computeAnswer;
expose(computeAnswer);
