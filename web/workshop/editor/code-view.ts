import type { CompletionSource } from "@codemirror/autocomplete";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { extensions } from "./extensions";

const markLine = StateEffect.define<DecorationSet>();

/** The line of a fault, which moves with the text until the next run. */
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(markLine))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * CodeMirror, in a shadow root: there it uses adopted style sheets, and not the `<style>` element
 * that the Content-Security-Policy would block.
 */
export class CodeView {
  private readonly view: EditorView;

  /** An edit is undone unless `onEdit` accepts the new text. */
  constructor(
    host: HTMLElement,
    private readonly complete: CompletionSource,
    private readonly onEdit: (text: string) => boolean,
  ) {
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({
      root,
      parent: root,
      state: this.stateOf(""),
      dispatchTransactions: (transactions, view) => {
        const edited = transactions.some(({ docChanged }) => docChanged);
        const before = view.state;
        view.update(transactions);
        if (edited && !this.onEdit(view.state.doc.toString())) view.setState(before);
      },
    });
  }

  /** Another script starts a new undo history. */
  show(source: string): void {
    const { state } = this.view;
    if (!state.toText(source).eq(state.doc)) this.view.setState(this.stateOf(source));
  }

  /** Zero marks no line. */
  markFault(number: number): void {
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
    return EditorState.create({ doc, extensions: [extensions, completions, faultyLine] });
  }
}
