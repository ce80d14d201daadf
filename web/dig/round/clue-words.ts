import type { RoundView, TileView } from "@core/dig";
import { t } from "../../shell/messages";
import { holeOverPebbles } from "./lessons";
import type { PromptText } from "./prompt-box";

/** Explains the hazard's sign or the ▼ in a hole, if it has one. */
export function describeMark({ sign, pebbleBelow }: TileView): string | undefined {
  if (sign) return t(sign === "hiss" ? "dig.prompt.sign.hiss" : "dig.prompt.sign.water");
  return pebbleBelow ? t("dig.prompt.pebblesBelow") : undefined;
}

export function describeEmptyLayer(round: RoundView): string {
  const isMarked = holeOverPebbles(round) !== undefined;
  return t(isMarked ? "dig.prompt.layerEmpty.marked" : "dig.prompt.layerEmpty");
}

export function describeSteps(steps: number): PromptText {
  return [t("dig.prompt.steps", { steps }), t("dig.prompt.steps.detail")];
}

/** Says what a dig found. */
export function describeFind(pebbles: number): string {
  return pebbles > 0 ? t("dig.prompt.found", { pebbles }) : t("dig.prompt.nothing");
}
