import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pathOf } from "../modes/paths";

/**
 * A file that is waiting for the solver screen, which may not have loaded yet, and any text that
 * was pasted with it.
 */
export const incomingFile = signal<[file: Blob, text?: string] | undefined>(undefined);

function deliver(file: Blob, text?: string): void {
  incomingFile.value = [file, text];
  location.hash = `#/${pathOf("solve")}`;
}

/**
 * Returns a function that opens a picker for a picture. It holds on to the file input, because
 * Safari garbage-collects an unreferenced one.
 */
export function createPicker(capture?: string): () => void {
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*",
    onchange() {
      if (picker.files?.[0]) deliver(picker.files[0]);
      picker.value = "";
    },
  });
  if (capture) picker.setAttribute("capture", capture);
  return () => picker.click();
}

export const chooseScreenshot = createPicker();

/** Sends any file that is pasted or dropped on the page to the solver screen. */
export function useIncomingFiles(): void {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData("text");
      // A spreadsheet copies a picture of its cells beside their text. A text box takes the text.
      if (!data?.files[0] || (text && isInTextBox(event))) return;
      event.preventDefault();
      deliver(data.files[0], text);
    };
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => stop.abort();
  }, []);
}

export function isInTextBox({ target }: Event): boolean {
  return target instanceof Element && target.matches(":read-write");
}
