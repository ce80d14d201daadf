import type { CampaignView } from "@core/campaign";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { device } from "../device";
import { nameOf } from "../pieces";
import { Note } from "../puzzle/card";
import { PointedPlaces } from "../puzzle/description";
import type { CampaignProps } from "../store";

function hintText({ coach: { depth, step, plan }, paused, gesture }: CampaignView): string {
  if (!plan) return t("graph.hint.thinking");
  if (!step) return t(plan.isProven ? "graph.hint.impossible" : "graph.hint.none");
  const { action, piece } = step;
  if (action === "wait") return t(paused ? "graph.hint.paused" : "graph.hint.wait");
  if (depth === "region") return t(`graph.hint.region.${action}`);
  if (gesture === "twoTaps") return t("graph.hint.step.taps", { device });
  if (action === "place" && gesture === "drag")
    return t("graph.teach.drag", { name: nameOf(piece) });
  if (action === "place") return t("graph.teach.place", { name: nameOf(piece), device });
  if (action === "move") return t("graph.hint.step.move", { name: nameOf(piece) });
  if (action === "connect") return t("graph.hint.step.connect");
  return t(`graph.hint.step.${action}`, { device });
}

/** Says what another press of Hint would give or, once the whole plan is shown, what that is. */
function followUp({ coach: { depth, step } }: CampaignView): string {
  if (depth !== "whole") return t("graph.hint.again");
  return t(step?.paysFor ? "graph.hint.temporary" : "graph.hint.whole");
}

/** The hint that the player has asked for. */
export function HintNote({ store, view }: CampaignProps): JSX.Element {
  const { depth, step } = view.coach;
  const hasStep = step !== null && step.action !== "wait";
  return (
    <Note title={hintText(view)} onClose={() => store.send("hideHint", {})}>
      {hasStep && followUp(view)} {hasStep && depth !== "region" && <PointedPlaces {...step} />}
    </Note>
  );
}
