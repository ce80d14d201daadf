/** Two taps form a double tap if they are this close in time (Android's limit) and in distance. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

/** What can be tapped. A game marks any other target, such as a tile, with `data-tappable`. */
const CONTROL = "a, button, summary, [data-tappable]";

function isPressedOnce(element: Element | null): boolean {
  return element?.matches(`:is(${CONTROL}):not([data-repeats])`) ?? false;
}

/**
 * Ignores the second tap of a double tap, so that nothing is spent or advanced twice. That applies
 * if it hits the same control, unless that is marked `data-repeats`. It also applies if it would hit
 * something that the player has not seen yet, because the first tap opened or closed a dialog or
 * removed its own control.
 */
export function ignoreUnseenTaps(): void {
  let first:
    | { time: number; click: MouseEvent; control: Element; dialog: Element | null }
    | undefined;
  let unseen: PointerEvent | undefined;
  const openDialog = (): Element | null => document.querySelector("dialog[open]");

  const isUnseen = ({ timeStamp, x, y, target }: PointerEvent): boolean => {
    if (!first || timeStamp - first.time > DOUBLE_TAP_MS) return false;
    const { click, control, dialog } = first;
    if (Math.hypot(x - click.x, y - click.y) > DOUBLE_TAP_PIXELS) return false;
    if (dialog !== openDialog() || control.getClientRects().length === 0) return true;
    return isPressedOnce(control) && control.contains(target as Node);
  };

  const onPointerDown = (event: PointerEvent): void => {
    unseen = isUnseen(event) ? event : undefined;
    if (unseen) event.stopPropagation();
    else first = undefined;
  };
  const onClick = (click: MouseEvent): void => {
    // It came from a key or a script.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    // `detail` identifies a mouse's double click, but Safari does not set it for taps.
    if (unseen && (unseen.pointerType !== "mouse" || click.detail > 1)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const control = click.target.closest(`${CONTROL}, dialog, main`);
      first = control ? { time: click.timeStamp, click, control, dialog: openDialog() } : undefined;
    }
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", (event) => {
    first = undefined;
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && isPressedOnce(document.activeElement)) event.preventDefault();
  });
}
