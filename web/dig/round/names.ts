import type { Tool } from "@core/expedition";
import { t } from "../../shell/messages";

export function toolName(tool: Tool): string {
  return t(`dig.tool.${tool}.name`);
}
