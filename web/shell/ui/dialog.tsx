import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { catchBackButton } from "./back-button";
import { Button, CrossButton, IconButton, type IconButtonProps } from "./button";
import "./dialog.css";

/** Gives a dialog, and all that is in it, the way to close it. */
export const Closer = createContext((): void => undefined);

export function useClose(): () => void {
  return useContext(Closer);
}

/** Identifies the `useDialog` whose dialog is open. Opening one closes any other. */
const owner = signal<object | undefined>(undefined);

function closeDialog(): void {
  owner.value = undefined;
}

/** Returns the way to open the dialog, and what to render in its place. */
export function useDialog(dialog: ComponentChildren): [open: () => void, shown: ComponentChildren] {
  const self = useRef(null);
  const open = (): void => {
    owner.value = self;
  };
  return [open, owner.value === self && <Closer value={closeDialog}>{dialog}</Closer>];
}

/** A button that opens its child, which is a dialog. */
export function DialogButton(props: IconButtonProps & { children: JSX.Element }): JSX.Element {
  const [open, shown] = useDialog(props.children);
  return (
    <>
      <IconButton {...props} onClick={props.disabled ? undefined : open} />
      {shown}
    </>
  );
}

interface Props {
  title: string;
  /** Needed only by a dialog that has no `Closer` around it. */
  onClose?: () => void;
  /** The label of the main button, which calls `onSubmit` if every field is valid. */
  submit?: string;
  onSubmit?: () => void;
  wide?: boolean;
  /** What went wrong, in sentences. It stays in view while the body scrolls. */
  problem?: string;
  /** Stays in view too. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. On a phone it is a sheet. */
export function Dialog(props: Props): JSX.Element {
  const close = useClose();
  const { title, onClose = close, submit, onSubmit, wide, problem, footer, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // A selection that is dragged out of the dialog also ends in a click on the backdrop.
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    catchBackButton();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // A body with no controls must be focusable itself, or the keys could not scroll it.
  useLayoutEffect(() => {
    if (!body.current) return;
    const hasControls = body.current.querySelector(
      "a, :is(button, input, select, textarea):enabled:not([hidden])",
    );
    if (hasControls) body.current.removeAttribute("tabindex");
    else body.current.tabIndex = 0;
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop.
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedBackdrop.current && event.target === dialog.current && onClose()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <CrossButton label="Close" strokeWidth={3} onClick={onClose} />
        </div>
        <div ref={body} class="dialog-body">
          {children}
        </div>
        {problem && (
          <p class="dialog-problem" role="alert">
            {problem}
          </p>
        )}
        {(footer || submit) && (
          <div class="dialog-foot">
            {footer}
            {submit && (
              <Button primary submit>
                {submit}
              </Button>
            )}
          </div>
        )}
      </form>
    </dialog>
  );
}
