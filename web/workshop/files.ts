import { messageOf } from "../shell/core";
import type { Store } from "./store";

/** Returns the reason if the file cannot be imported. */
export async function importFile(store: Store, file: File): Promise<string | undefined> {
  let reason: string | undefined;
  try {
    // One byte past the limit is enough for the core to refuse a file, however large.
    const start = await file.slice(0, store.catalogue.mostFileBytes + 1).arrayBuffer();
    const bytes = btoa(
      Array.from(new Uint8Array(start), (byte) => String.fromCharCode(byte)).join(""),
    );
    reason = store.send("import", { fileName: file.name, bytes });
  } catch (error) {
    reason = messageOf(error);
  }
  return reason && `“${file.name}” cannot be imported: ${reason}`;
}

export function exportFile(store: Store): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([store.text("export")], { type: "text/javascript" }));
  link.download = `${store.draft.name}.js`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
