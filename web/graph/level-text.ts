// The text of a level. The campaign's own levels have theirs in the catalogue, and others in their files.
import type { LevelView } from "@core/campaign";
import { type PlainMessageId, t } from "../shell/messages";

type LevelText = Pick<LevelView, "name" | "idea" | "tip">;

/** `tests/wasm/graph-words.test.js` checks that every file in `levels/` has these messages. */
export function builtInText(id: string): LevelText {
  return {
    name: t(`levels.${id}.name` as PlainMessageId),
    idea: t(`levels.${id}.idea` as PlainMessageId),
    tip: t(`levels.${id}.tip` as PlainMessageId),
  };
}

export function textOfLevel({ id, number, name, idea, tip }: LevelView): LevelText {
  return number === null ? { name, idea, tip } : builtInText(id);
}

/** Returns a level's name for a list or a header, with its number if it is in the campaign. */
export function levelTitle(name: string, number: number | null = null): string {
  if (number !== null) return t("graph.level.numbered", { number, name });
  return name || t("graph.level.untitled");
}
