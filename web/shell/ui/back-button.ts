// Makes the browser's Back button close an open dialog. Opening a dialog pushes a duplicate history
// entry for Back to consume. Closing it in another way leaves that entry in place, because calling
// `history.back()` would race with a link in the dialog; Back then skips over it.

/** If the current history entry is a duplicate, the URL that it duplicates. */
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
