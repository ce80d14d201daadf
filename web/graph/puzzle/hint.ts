import type { Deed, Nudge } from "@core/graph";
import { place } from "../numbers";
import { nameOf } from "../pieces";
import type { View } from "../store";

const regions: Record<Deed, string> = {
  place: "Something belongs in the circle.",
  move: "Something belongs in the circle.",
  remove: "A struct in the circle is not needed.",
  connect: "A struct in the circle has another connection to make.",
  disconnect: "A struct in the circle has a connection that is in the way.",
  wait: "",
};

function deedOf({ deed, piece, from, to }: Nudge): string {
  const [name, there] = [nameOf(piece), `the ring at ${place(to)}`];
  const deeds: Record<Deed, string> = {
    place: `Place a ${name} on ${there}.`,
    move: `Move the ${name} at ${place(from)}: drag it to ${there}.`,
    remove: `Delete the marked ${name} at ${place(from)}.`,
    connect: `Drag from the ${name} at ${place(from)} to ${there}.`,
    disconnect: `Delete the marked connection, from ${place(from)} to ${place(to)}.`,
    wait: "",
  };
  return deeds[deed];
}

/** The hint that is showing, as a title and a text. */
export function hintOf({ coach: { depth, nudge, finding }, paused }: View): [string, string] {
  if (!finding) return ["Thinking…", "The planner is looking for a way on from your network."];
  if (!nudge) {
    return finding.isProven
      ? ["This level cannot be won", "The planner has ruled out every network."]
      : ["No hint", "The planner found no win in the time that it has. There may still be one."];
  }
  if (nudge.deed === "wait") {
    return [
      "All is in place",
      paused ? "Press Resume to let it be built." : "Wait until it is built.",
    ];
  }
  if (depth === "region")
    return ["Look here", `${regions[nudge.deed]} Press Hint again to be told more.`];
  if (depth === "piece")
    return ["Next step", `${deedOf(nudge)} Press Hint again for the whole plan.`];
  const stage = nudge.paysFor
    ? `First a line must pay for the struct at ${place(nudge.paysFor)}. It goes again afterwards.`
    : "The dashed parts are still to build.";
  return [`A plan that costs ${finding.cost}`, `${stage} ${deedOf(nudge)}`];
}
