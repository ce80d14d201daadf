import { type PlainMessageId, t } from "../../shell/messages";
import type { KeyHelp } from "../../shell/ui/help-dialog";

/** Returns the help for a mode's own keys, followed by the keys that work on every map. */
export function keyHelp(own: [keys: string, action: PlainMessageId][]): KeyHelp[] {
  return [
    ...own.map(([keys, action]): KeyHelp => [keys, t(action)]),
    ["1–7", t("graph.keys.piece")],
    ["A", t("graph.tool.chain.tip")],
    ["D", t("graph.tool.select.tip")],
    [t("graph.keys.clipboard.keys"), t("graph.keys.clipboard")],
    ["R", t("graph.keys.rotate")],
    ["O", t("graph.button.flow.tip")],
    [t("graph.keys.space"), t("graph.button.centre.tip")],
    ["Z", t("shell.undo")],
    ["Y", t("shell.redo")],
    ["P", t("graph.button.pause")],
    ["F", t("graph.keys.speed")],
    ["← ↑ → ↓", t("graph.keys.arrows")],
    [t("graph.keys.enter.keys"), t("graph.keys.enter")],
    ["+ −", t("graph.keys.zoom")],
  ];
}
