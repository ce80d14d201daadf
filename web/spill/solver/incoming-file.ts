import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pathOf } from "../modes/paths";

/** A file that is waiting for the solver screen, which may not have loaded yet. */
export const incomingFile = signal<Blob | undefined>(undefined);

function deliver(file: Blob): void {
  incomingFile.value = file;
  location.hash = `#/${pathOf("solve")}`;
}

/**
 * The file input is kept in a module variable, because Safari garbage-collects an unreferenced one.
 */
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
picker.addEventListener("change", () => {
  if (picker.files?.[0]) deliver(picker.files[0]);
  picker.value = "";
});

export function chooseScreenshot(): void {
  picker.click();
}

/** Sends any file that is pasted or dropped on the page to the solver screen. */
export function useIncomingFiles(): void {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data?.files[0]) return;
      event.preventDefault();
      deliver(data.files[0]);
    };
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => stop.abort();
  }, []);
}
