// Makes the browser's Back button close an open dialog. Opening a dialog pushes a copy of the current
// history entry for Back to consume. Closing it in another way leaves the copy in place, because calling
// `history.back()` would race with a link in the dialog; Back and Forward then skip over it.

/** The state of an entry or of its copy. Only those two have the same `pair`. */
type Mark = { pair: number; copyOf?: string } | null;

/** The current entry. A change that fires no `popstate` is noted with `noteAddress`. */
let current = { address: location.href, mark: history.state as Mark };

export function noteAddress(): void {
  current = { address: location.href, mark: history.state };
}

addEventListener("popstate", () => {
  const previous = current;
  noteAddress();
  const { address, mark } = current;
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  else if (mark && mark.pair === previous.mark?.pair && address === previous.address)
    history.go(mark.copyOf ? 1 : -1);
});

/** Makes the browser's Back close the dialog that is opening. */
export function catchBackButton(): void {
  if (current.mark?.copyOf === location.href) return;
  const pair = Math.random();
  history.replaceState({ pair }, "");
  history.pushState({ pair, copyOf: location.href }, "");
  noteAddress();
}
