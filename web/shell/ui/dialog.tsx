import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { catchBackButton } from "./back-button";
import { BareButton, Button, IconButton, type IconButtonProps } from "./button";
import "./dialog.css";

/** Provides the function that closes the enclosing dialog. */
export const CloseDialogContext = createContext((): void => undefined);

export function useClose(): () => void {
  return useContext(CloseDialogContext);
}

/** Identifies the `useDialog` call whose dialog is open. Only one can be open at a time. */
const owner = signal<object | undefined>(undefined);

export function closeDialog(): void {
  owner.value = undefined;
}

/**
 * Returns a function that opens the dialog, and the element to render, which is false while it is
 * closed.
 */
export function useDialog(dialog: ComponentChildren): [open: () => void, shown: ComponentChildren] {
  const self = useRef(null);
  const open = (): void => {
    owner.value = self;
  };
  return [
    open,
    owner.value === self && <CloseDialogContext value={closeDialog}>{dialog}</CloseDialogContext>,
  ];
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
  /** The label of the main button, which calls `onSubmit` if every field is valid. */
  submit?: string;
  onSubmit?: () => void;
  wide?: boolean;
  /** A class for a dialog that needs a layout of its own. */
  layout?: string;
  /** An error message. It stays in view while the body scrolls. */
  problem?: string;
  /** Buttons at the bottom, which stay in view while the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, which is open while it is mounted. On a phone it is a bottom sheet. */
export function Dialog(props: Props): JSX.Element {
  const close = useClose();
  const { title, submit, onSubmit, wide, layout = "", problem, footer, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // Dragging a selection out of the dialog also clicks the backdrop, so track where the press
  // began.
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

  // A body without controls must be focusable itself, so that it can be scrolled by keyboard.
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
      class={`dialog ${wide ? "wide" : ""} ${layout}`}
      aria-labelledby={titleId}
      // A file picker that is cancelled inside the dialog sends this event too.
      onCancel={(event) => event.target === dialog.current && close()}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedBackdrop.current && event.target === dialog.current && close()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <BareButton label={t("shell.close")} strokeWidth={3} onClick={close} />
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

interface FormProps extends Omit<Props, "onSubmit" | "problem"> {
  /** Applies the form. Returns the reason if that is refused. */
  onApply: () => string | undefined;
}

/** A dialog that closes when its form has been applied, or else shows why it was refused. */
export function FormDialog({ onApply, ...props }: FormProps): JSX.Element {
  const close = useClose();
  const [refusal, setRefusal] = useState<string>();
  const onSubmit = (): void => {
    const reason = onApply();
    if (reason) setRefusal(reason);
    else close();
  };
  return <Dialog {...props} onSubmit={onSubmit} problem={refusal} />;
}
