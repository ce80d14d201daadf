import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { catchBackButton } from "./back-button";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Called when a submit button is pressed, and every field is valid. */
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
  const { title, onClose, onSubmit, wide, problem, footer, children } = props;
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

  // The keys can scroll only what takes the focus.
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
          <button type="button" class="close" aria-label="Close" onClick={onClose}>
            <X strokeWidth={3} aria-hidden />
          </button>
        </div>
        <div ref={body} class="dialog-body">
          {children}
        </div>
        {problem && (
          <p class="dialog-problem" role="alert">
            {problem}
          </p>
        )}
        {footer && <div class="dialog-foot">{footer}</div>}
      </form>
    </dialog>
  );
}
