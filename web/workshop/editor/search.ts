import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { t } from "../../shell/messages";

/** The keys are CodeMirror's own English words. It puts a number in the place of a `$`. */
function phrases(): Record<string, string> {
  return {
    Find: t("workshop.search.find"),
    Replace: t("workshop.search.replaceWith"),
    next: t("workshop.search.next"),
    previous: t("workshop.search.previous"),
    replace: t("workshop.search.replace"),
    "replace all": t("workshop.search.replaceAll"),
    "match case": t("workshop.search.matchCase"),
    regexp: t("workshop.search.regexp"),
    "by word": t("workshop.search.wholeWord"),
    close: t("workshop.search.close"),
    "current match": t("workshop.search.currentMatch"),
    "on line": t("workshop.search.onLine"),
    "replaced $ matches": t("workshop.search.replacedAll", { count: "$" }),
    "replaced match on line $": t("workshop.search.replacedOne", { line: "$" }),
  };
}

const PANEL = ".cm-panel.cm-search";

/** Lays the panel out in three rows, with controls that are large enough for a finger. */
const panelTheme = EditorView.theme({
  ".cm-panels": { color: "var(--text)", background: "var(--well)", border: "0", zIndex: "1" },
  [PANEL]: {
    display: "grid",
    gridTemplateColumns: "repeat(12, minmax(0, 1fr))",
    gap: "4px",
    padding: "6px 6px 0",
    fontFamily: "var(--sans)",
  },
  [`${PANEL} :is(input.cm-textfield, button.cm-button, button[name=close])`]: {
    position: "static",
    boxSizing: "border-box",
    minHeight: "44px",
    margin: "0",
    padding: "0 4px",
    font: "inherit",
    color: "inherit",
    overflowWrap: "anywhere",
    background: "var(--card)",
    border: "2px solid var(--faint)",
    borderRadius: "10px",
  },
  [`${PANEL} .cm-textfield`]: { gridColumn: "span 6", width: "100%" },
  [`${PANEL} .cm-button`]: { gridColumn: "span 3" },
  [`${PANEL} button[name=close]`]: { gridColumn: "span 2", order: "2" },
  [`${PANEL} label`]: {
    display: "flex",
    gridColumn: "span 3",
    order: "1",
    alignItems: "center",
    minHeight: "44px",
    margin: "0",
    fontSize: "0.75rem",
    whiteSpace: "normal",
  },
  [`${PANEL} label:first-of-type`]: { gridColumn: "span 4" },
  // The editor has one cursor, so it cannot select every match.
  [`${PANEL} :is(br, [name=select])`]: { display: "none" },
});

/**
 * The panel reads its fields after a key press or a change of focus. This also has it read them
 * after text is pasted or dictated, as is common on a phone.
 */
export function commitSearchField({ target }: Event): void {
  if (target instanceof HTMLInputElement) target.dispatchEvent(new Event("change"));
}

export function searchExtension(): Extension {
  return [
    search({ top: true }),
    // The keys without a scope are for several cursors and for going to a line.
    keymap.of(searchKeymap.filter(({ scope }) => scope)),
    EditorState.phrases.of(phrases()),
    panelTheme,
  ];
}
