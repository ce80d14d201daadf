import type { BoardFormat } from "@core/solver";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { FormDialog } from "../../shell/ui/dialog";
import { BoardText, FormatChoice } from "../editor/board-text";
import type { Paint } from "../schemes";
import type { SolverStore } from "./store";

interface Props {
  store: SolverStore;
  paints: Paint[];
}

export function TextDialog({ store, paints }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [format, setFormat] = useState<BoardFormat | null>(null);
  const solve = (): string | undefined => store.readText(text, format, paints);
  return (
    <FormDialog title={t("solver.text.title")} submit={t("solver.text.solve")} onApply={solve}>
      <BoardText text={text} onInput={setText} />
      <FormatChoice format={format} onChange={setFormat} />
    </FormDialog>
  );
}
