import type { HidePattern } from "@core/expedition";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { RulePicture } from "./rule-picture";
import "./shape-examples.css";

/** Shows a shape over the board in two placements, so that neither is taken for a map. */
export function ShapeExamples(pattern: Pick<HidePattern, "method" | "amount">): JSX.Element {
  return (
    <figure class="shape-examples">
      <RulePicture {...pattern} />
      <RulePicture {...pattern} isTurned />
      <figcaption>{t("dig.shape.examples")}</figcaption>
    </figure>
  );
}
