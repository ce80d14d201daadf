import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { t } from "../../shell/messages";

/** The colours are in `editor.css`, whose variables reach into the shadow root. */
const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: "var(--code-comment)" },
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  {
    tag: [tags.function(tags.propertyName), tags.function(tags.variableName)],
    color: "var(--code-call)",
  },
]);

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontWeight: "400", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { color: "var(--muted)", background: "var(--well)", border: "0" },
  ".cm-tooltip": {
    background: "var(--card)",
    border: "2px solid var(--line)",
    borderRadius: "8px",
  },
  ".cm-completionInfo": { fontFamily: "var(--sans)" },
  ".cm-faulty": { background: "var(--code-fault)", boxShadow: "inset 3px 0 var(--danger)" },
});

/**
 * Handles typing over a selection. The browser's own handling would copy the highlighting into
 * inline styles, which breaks the Content-Security-Policy.
 */
function overtype(event: InputEvent, view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  const text = event.data;
  if (event.inputType !== "insertText" || from === to || !text) return false;
  const insert = (): Transaction =>
    view.state.update(view.state.replaceSelection(text), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
  const handlers = view.state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, text, insert))) view.dispatch(insert());
  return true;
}

export const extensions: Extension = [
  lineNumbers(),
  EditorView.lineWrapping,
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  // This does not use `javascript()`, because its keywords and snippets would crowd the API's names
  // out of the completions.
  javascriptLanguage,
  javascriptLanguage.data.of({ autocomplete: localCompletionSource }),
  syntaxHighlighting(highlighting),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of(() => ({
    "aria-label": t("workshop.editor.script"),
    tabindex: "0",
  })),
  EditorView.domEventHandlers({ beforeinput: overtype }),
  theme,
];
