// A dialog adds a copy of the address to the history, so that Back closes it and stays on the
// screen. The copy outlives the dialog, because `history.back()` would race with the dialog's links.

/** The address that the current entry is a copy of, if it is one. */
let copied: unknown = history.state;

addEventListener("popstate", () => {
  const hasLeftCopy = copied === location.href && history.state !== copied;
  copied = history.state;
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  else if (hasLeftCopy) history.back();
});

/** Makes the browser's Back close the dialog that is opening. */
export function catchBackButton(): void {
  copied = location.href;
  if (history.state !== copied) history.pushState(copied, "");
}
