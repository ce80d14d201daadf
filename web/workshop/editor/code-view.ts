import type { CompletionSource } from "@codemirror/autocomplete";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { closeSearchPanel, openSearchPanel, searchPanelOpen } from "@codemirror/search";
import { EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { extensions } from "./extensions";
import { commitSearchField, searchExtension } from "./search";

const markLine = StateEffect.define<DecorationSet>();

/** Highlights the line of the script's error. The highlight moves with edits until the next run. */
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(markLine))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * The CodeMirror editor. It lives in a shadow root, where it uses adopted style sheets instead of a
 * `<style>` element, which the Content-Security-Policy would block.
 */
export class CodeView {
  private readonly view: EditorView;

  /**
   * `onEdit` is called with the text after each edit. If it returns false, the edit is undone.
   * `onSearching` is told whether the search panel is open.
   */
  constructor(
    host: HTMLElement,
    private readonly complete: CompletionSource,
    private readonly onEdit: (text: string) => boolean,
    private readonly onSearching: (isOpen: boolean) => void,
  ) {
    const root = host.attachShadow({ mode: "open" });
    root.addEventListener("input", commitSearchField);
    this.view = new EditorView({
      root,
      parent: root,
      state: this.stateOf(""),
      dispatchTransactions: (transactions, view) => {
        const edited = transactions.some(({ docChanged }) => docChanged);
        const before = view.state;
        view.update(transactions);
        if (edited && !this.onEdit(view.state.doc.toString())) view.setState(before);
        this.onSearching(searchPanelOpen(view.state));
      },
    });
  }

  /**
   * Shows a script's source. If that differs from the current text, the undo history is cleared.
   */
  show(source: string): void {
    const { state } = this.view;
    if (!state.toText(source).eq(state.doc)) this.view.setState(this.stateOf(source));
    this.onSearching(searchPanelOpen(this.view.state));
  }

  toggleSearch(): void {
    if (!closeSearchPanel(this.view)) openSearchPanel(this.view);
  }

  /** Highlights the line with this number. The number 0 removes the highlight. */
  markErrorLine(number: number): void {
    const line = this.line(number);
    const marks = line ? [Decoration.line({ class: "cm-faulty" }).range(line.from)] : [];
    this.view.dispatch({ effects: markLine.of(Decoration.set(marks)) });
  }

  goTo(number: number): void {
    const line = this.line(number);
    if (line) this.view.dispatch({ selection: { anchor: line.to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private line(number: number): Line | undefined {
    const { doc } = this.view.state;
    return number > 0 ? doc.line(Math.min(number, doc.lines)) : undefined;
  }

  private stateOf(doc: string): EditorState {
    const completions = javascriptLanguage.data.of({ autocomplete: this.complete });
    return EditorState.create({
      doc,
      extensions: [extensions, searchExtension(), completions, errorLine],
    });
  }
}
