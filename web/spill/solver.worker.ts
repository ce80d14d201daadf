import { expose } from "comlink";
import { Core } from "../shell/core";
import type { Question, Solution, SpillProtocol } from "./protocol";

let core: Promise<Core<SpillProtocol>> | undefined;

async function solve(module: WebAssembly.Module, board: Question): Promise<Solution> {
  core ??= Core.start(module);
  return (await core).call("solve", { board });
}

export type Solve = typeof solve;

expose(solve);
