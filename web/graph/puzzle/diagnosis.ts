import type { DiagnosisView } from "@core/classic";
import { countOf } from "../../shell/words";
import { rate } from "../format";

/** Returns the answer to "Why is this beacon dark?" as a title and a text. */
export function explain(diagnosis: DiagnosisView, isPaused: boolean): [string, string] {
  const { cause, burn, supply, maxFlow, isLit, connections, structs, culprit } = diagnosis;
  const gets =
    supply > burn
      ? `It gets ${rate(supply)}, and burns only ${rate(burn)}`
      : `It gets ${rate(supply)} of the ${rate(burn)} that it burns`;
  const resume = isPaused ? " Time is paused: press Resume." : "";
  const limit = `The network could deliver at most ${rate(maxFlow)}.`;
  if (cause === "none") {
    return [
      isLit ? "This beacon is lit" : "This beacon is about to light",
      `${gets}. ${limit}${isLit ? "" : resume}`,
    ];
  }
  const texts = {
    unconnected:
      "No path leads here from anything that makes currency. Drag from a struct to the beacon.",
    building: `The marked ${culprit?.title} is not built yet. It is being paid for, so wait.${resume}`,
    shortage: `${limit} That is all that the marked ${structs === 1 ? "struct makes" : "structs make"}.`,
    bottleneck: `${limit} The bottleneck is marked: ${countOf(connections, "full connection")}${structs > 0 ? `, and ${countOf(structs, "struct")} with no more to give` : ""}.`,
    starved: `The network could deliver ${rate(maxFlow)}, but the marked ${culprit?.title} has ${rate(diagnosis.culpritInflow)} a second and cannot afford its ${countOf(culprit?.receivers.length ?? 0, "connection")}.`,
  };
  const cutOff = `A path to it begins at the marked ${culprit?.title}, which nothing feeds. Connect to that from a struct that has currency.${resume}`;
  return [
    isLit ? "It is lit on savings, and will go dark" : gets,
    diagnosis.isCutOff ? cutOff : texts[cause],
  ];
}
