import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import "./button.css";

interface Common {
  onClick?: () => void;
  disabled?: boolean;
  /** A double tap, or a held Enter, presses it only once. */
  once?: boolean;
}

interface ButtonProps extends Common {
  icon?: LucideIcon;
  primary?: boolean;
  /** Makes it the button that Enter presses in its form. */
  submit?: boolean;
  children: ComponentChildren;
}

export function Button({
  icon: Icon,
  primary,
  submit,
  once,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={primary ? "button primary" : "button"}
      data-once={once}
      {...rest}
    >
      {Icon && <Icon size={20} strokeWidth={2.5} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Common {
  icon: LucideIcon;
  label: string;
  /** What it does, where the label does not say it all. */
  tip?: string;
  hotkey?: string;
  /** For one of a set of which one is chosen. */
  pressed?: boolean;
}

/** An icon over a small label, for headers and toolbars. */
export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon: Icon, label, tip = label, hotkey, pressed, once, ...rest } = props;
  return (
    <button
      type="button"
      class="button icon-button"
      title={hotkey ? `${tip} (${hotkey})` : tip}
      aria-keyshortcuts={hotkey}
      aria-pressed={pressed}
      data-once={once}
      {...rest}
    >
      <Icon size={21} strokeWidth={2.4} aria-hidden />
      {label}
    </button>
  );
}
