import type { ItemCounts, MergeReport } from "@core/saves";
import { listOf, t } from "../messages";
import { SHELL_RECORD } from "../storage/preferences";

/** The kinds of thing that a merge counts, in the order in which they are listed. */
const KINDS: (keyof ItemCounts)[] = [
  "dailyResults",
  "games",
  "puzzles",
  "rungs",
  "stars",
  "scripts",
  "modes",
  "levels",
  "challenges",
  "underWay",
  "setAside",
];

/** Says what a merge will add, or has added. Returns undefined if that is nothing. */
export function describeAdditions(
  { added, changed }: MergeReport,
  stage: "willAdd" | "added",
): string | undefined {
  const items = KINDS.filter((kind) => added[kind] > 0).map((kind) =>
    t(`saves.count.${kind}`, { count: added[kind] }),
  );
  if (items.length > 0) return t(`saves.merge.${stage}.items`, { items: listOf(items) });
  const hasChanged = Object.keys(changed).some((record) => record !== SHELL_RECORD);
  return hasChanged ? t(`saves.merge.${stage}.details`) : undefined;
}
