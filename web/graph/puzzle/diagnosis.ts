import type { DiagnosisView } from "@core/classic";
import { t } from "../../shell/messages";
import { rate } from "../rate";

function reasonOf(diagnosis: DiagnosisView, isPaused: boolean): string {
  const { cause, isLit, isCutOff, structs, lines, capacity } = diagnosis;
  const isWaiting = cause === "building" || (cause === "none" && !isLit);
  if (isCutOff) return t("graph.why.cutOff");
  if (isWaiting && isPaused) return t("graph.why.paused");
  if (cause === "none") return t(isLit ? "graph.why.lit" : "graph.why.soon");
  if (cause === "bottleneck") return t("graph.why.bottleneck", { lines, capacity });
  if (cause === "shortage") return t("graph.why.shortage", { count: structs });
  return t(`graph.why.${cause}`);
}

/** Returns the answer to "Why is this beacon dark?" as a title and a text. */
export function explain(diagnosis: DiagnosisView, isPaused: boolean): [string, string] {
  const title = t("graph.why.power", { gets: rate(diagnosis.supply), needs: rate(diagnosis.burn) });
  return [title, reasonOf(diagnosis, isPaused)];
}
