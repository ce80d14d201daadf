import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pathOf } from "../modes/paths";

/** A file that waits for the solver's screen, which may not have loaded yet. */
export const inbox = signal<Blob | undefined>(undefined);

function deliver(file: Blob): void {
  inbox.value = file;
  location.hash = `#/${pathOf("solve")}`;
}

/** It stays here, because Safari forgets a field that nothing holds on to. */
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
picker.addEventListener("change", () => {
  if (picker.files?.[0]) deliver(picker.files[0]);
  picker.value = "";
});

export function chooseScreenshot(): void {
  picker.click();
}

/** Takes a file that is pasted or dropped anywhere on the page. */
export function useInbox(): void {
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
