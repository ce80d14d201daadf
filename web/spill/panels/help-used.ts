import type { GameView } from "@core/spill";
import { countOf } from "../../shell/words";

/** What a result owns up to. */
export function helpUsed({ help }: GameView): string[] {
  return [
    help.hints > 0 ? countOf(help.hints, "hint") : "No hints",
    help.undos > 0 ? countOf(help.undos, "undo") : "No undo",
    ...(help.retries > 0 ? [`Try ${help.retries + 1}`] : []),
    ...(help.sawSolution ? ["Solution seen"] : []),
    ...(help.coached && !help.sawSolution ? ["Coached"] : []),
  ];
}
