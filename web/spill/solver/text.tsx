import type { Format } from "@core/solver";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { encode } from "../../shell/core";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { sentence } from "../../shell/words";
import { BoardText, FormatChoice } from "../editor/board-text";
import type { Paint } from "../schemes";
import type { SolverStore } from "./store";

export function TextDialog({
  store,
  paints,
}: {
  store: SolverStore;
  paints: Paint[];
}): JSX.Element {
  const close = useClose();
  const [text, setText] = useState("");
  const [format, setFormat] = useState<Format | null>(null);
  const [problem, setProblem] = useState<string>();
  const submit = (): void => {
    const refusal = store.readText(encode(text), format, paints);
    setProblem(refusal);
    if (!refusal) close();
  };
  return (
    <Dialog
      title="A board as text"
      submit="Solve it"
      onSubmit={submit}
      problem={problem && sentence(problem)}
    >
      <BoardText text={text} onInput={setText} />
      <FormatChoice format={format} onChange={setFormat} />
    </Dialog>
  );
}
