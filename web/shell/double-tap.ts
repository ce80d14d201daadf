/** Two taps form a double tap if they are this close in time (Android's limit) and in distance. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Ignores the second tap of a double tap if it would hit something that the player has not seen
 * yet. That is the case if the first tap opened a dialog, removed its own control, or pressed a
 * button marked `once`.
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
    // It came from a key or a script.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    // `detail` identifies a mouse's double click, but Safari does not set it for taps.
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
