import type { ToolView } from "@core/dig";
import type { JSX } from "preact";
import { t, textOf } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { toolPictures } from "../art/pictures";
import { toolName } from "./names";
import "./tool-badge.css";

type ToolAtLevel = Pick<ToolView, "tool" | "level">;

/** A tool's picture. An upgraded tool has a star for each of its levels. */
export function ToolBadge({ tool, level }: ToolAtLevel): JSX.Element {
  return (
    <span class="tool-badge" data-tool={tool} aria-hidden="true">
      <Picture art={toolPictures[tool]} />
      {level > 1 && (
        <span class="level-stars">
          {Array.from({ length: level }, (_, star) => (
            <i key={star} />
          ))}
        </span>
      )}
    </span>
  );
}

export function nameWithLevel({ tool, level }: ToolAtLevel): string {
  return level > 1 ? t("dig.tool.atLevel", { tool: toolName(tool), level }) : toolName(tool);
}

/** Says what a tool does, and what it adds to the multiplier in a mode that has one. */
export function describeTool({ rule, bonus }: ToolView, hasMultiplier: boolean): string {
  if (!bonus || !hasMultiplier) return textOf(rule);
  return t("dig.tool.withBonus", { rule: textOf(rule), bonus: textOf(bonus) });
}
