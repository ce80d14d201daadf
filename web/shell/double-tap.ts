/** From the end of one tap to the start of the next: Android's limit, and half a touch target. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Drops the second half of a double tap if it would act on something that the player has not seen:
 * the first half opened a dialog, took its own control away, or pressed a button marked `once`.
 */
export function ignoreUnseenTaps(): void {
  let first: { click: MouseEvent; control: Element; dialog: Element | null } | undefined;
  let unseen: PointerEvent | undefined;
  const openDialog = (): Element | null => document.querySelector("dialog[open]");

  const isUnseen = ({ timeStamp, x, y, target }: PointerEvent): boolean => {
    if (!first || timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return false;
    const { click, control, dialog } = first;
    if (Math.hypot(x - click.x, y - click.y) > DOUBLE_TAP_PIXELS) return false;
    if (dialog !== openDialog() || control.getClientRects().length === 0) return true;
    return control.matches("[data-once]") && control.contains(target as Node);
  };

  const onPointerDown = (event: PointerEvent): void => {
    unseen = isUnseen(event) ? event : undefined;
    if (unseen) event.stopPropagation();
    else first = undefined;
  };
  const onClick = (click: MouseEvent): void => {
    if (click.detail === 0 || !(click.target instanceof Element)) return; // A key, or a script.
    // A mouse counts its own double clicks, but Safari does not count taps.
    if (unseen && (unseen.pointerType !== "mouse" || click.detail > 1)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const control = click.target.closest("a, button, dialog, main");
      first = control ? { click, control, dialog: openDialog() } : undefined;
    }
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", (event) => {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && document.activeElement?.matches("[data-once]")) event.preventDefault();
  });
}
