import { useLayoutEffect } from "preact/hooks";
import { useListener } from "../../shell/effects";
import { useLink } from "../../shell/route";
import { takeSharedFile } from "../../shell/shared-file";
import { closeDialog } from "../../shell/ui/dialog";
import { pathOf } from "../modes/paths";
import type { Paint } from "../schemes";
import { incomingFile, isInTextBox } from "./incoming-file";
import type { SolverStore } from "./store";

/** Reads each board that is chosen, shared, pasted or dropped while the solver screen is open. */
export function useArrivingBoards(store: SolverStore, paints: Paint[]): void {
  const incoming = incomingFile.value;
  useLayoutEffect(() => {
    if (!incoming) return;
    incomingFile.value = undefined;
    closeDialog();
    // A spreadsheet's text is exact, unlike its picture. But a single line that comes with a
    // picture is only its name or address.
    const [file, text = ""] = incoming;
    const hasCells = /[\t\n]/.test(text.trim());
    const refusal = hasCells ? store.readText(text, null, paints) : undefined;
    if (refusal && text.includes("\t")) store.problem.value = { reason: refusal };
    else if (refusal || !hasCells) void store.readFile(file, paints);
  }, [store, incoming]);

  useLink(pathOf("solve"), { openLink: () => void store.readFile(takeSharedFile(), paints) });

  const takeText = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text");
    if (!text?.trim() || data?.files[0] || isInTextBox(event)) return;
    event.preventDefault();
    closeDialog();
    const reason = store.readText(text, null, paints);
    if (reason) store.problem.value = { reason };
  };
  useListener(window, "paste", (event: ClipboardEvent) => takeText(event, event.clipboardData));
  useListener(window, "drop", (event: DragEvent) => takeText(event, event.dataTransfer));
}
