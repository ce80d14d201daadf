import type { CampaignView, HintedEditKind, HintStep } from "@core/campaign";
import { tileName } from "../format";
import { nameOf } from "../pieces";

const regionTexts: Record<HintedEditKind, string> = {
  place: "Something belongs in the circle.",
  move: "Something belongs in the circle.",
  remove: "A struct in the circle is not needed.",
  connect: "A struct in the circle has another connection to make.",
  disconnect: "A struct in the circle has a connection that is in the way.",
  wait: "",
};

function describeStep({ action, piece, from, to }: HintStep): string {
  const [name, there] = [nameOf(piece), `the ring at ${tileName(to)}`];
  const texts: Record<HintedEditKind, string> = {
    place: `Place a ${name} on ${there}.`,
    move: `Move the ${name} at ${tileName(from)}: drag it to ${there}.`,
    remove: `Delete the marked ${name} at ${tileName(from)}.`,
    connect: `Drag from the ${name} at ${tileName(from)} to ${there}.`,
    disconnect: `Delete the marked connection, from ${tileName(from)} to ${tileName(to)}.`,
    wait: "",
  };
  return texts[action];
}

/** Returns the title and the text of the current hint. */
export function hintText({ coach: { depth, step, plan }, paused }: CampaignView): [string, string] {
  if (!plan) return ["Thinking…", "The planner is looking for a way on from your network."];
  if (!step) {
    return plan.isProven
      ? ["This level cannot be won", "The planner has ruled out every network."]
      : ["No hint", "The planner found no win in the time that it has. There may still be one."];
  }
  if (step.action === "wait") {
    return [
      "All is in place",
      paused ? "Press Resume to let it be built." : "Wait until it is built.",
    ];
  }
  if (depth === "region")
    return ["Look here", `${regionTexts[step.action]} Press Hint again to be told more.`];
  if (depth === "piece")
    return ["Next step", `${describeStep(step)} Press Hint again for the whole plan.`];
  const stage = step.paysFor
    ? `First a line must pay for the struct at ${tileName(step.paysFor)}. It goes again afterwards.`
    : "The dashed parts are still to build.";
  return [`A plan that costs ${plan.cost}`, `${stage} ${describeStep(step)}`];
}
