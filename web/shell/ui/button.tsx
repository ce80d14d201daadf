import { type LucideIcon, type LucideProps, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useHotkeys } from "../hotkeys";
import "./button.css";

interface Common {
  onClick?: () => void;
  disabled?: boolean;
  /** A double tap, or a held Enter, presses it only once. */
  once?: boolean;
  /** Keys that press it, named as for `useHotkeys`. They act even while it is disabled. */
  keys?: string[];
  /** Limits how fast a held key repeats, where each press changes much of the screen. */
  flashes?: boolean;
}

function useKeys({ keys = [], flashes, onClick }: Common): void {
  useHotkeys(Object.fromEntries(keys.map((key) => [key.toLowerCase(), onClick])), { flashes });
}

interface ButtonProps extends Common {
  icon?: LucideIcon;
  primary?: boolean;
  /** Makes it the button that Enter presses in its form. */
  submit?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon: Icon, primary, submit, once, disabled, onClick, children } = props;
  useKeys(props);
  return (
    <button
      type={submit ? "submit" : "button"}
      class={primary ? "button primary" : "button"}
      data-once={once}
      {...{ disabled, onClick }}
    >
      {Icon && <Icon size={20} strokeWidth={2.5} aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Common {
  icon: LucideIcon;
  label: string;
  /** What it does, where the label does not say it all. */
  tip?: string;
  /** Like `keys`, but the player is told of this one. */
  hotkey?: string;
  /** For one of a set of which one is chosen. */
  pressed?: boolean;
}

/** An icon over a small label, for headers and toolbars. */
export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon: Icon, label, tip = label, hotkey, pressed, once, disabled, onClick } = props;
  useKeys({ ...props, keys: [hotkey ?? [], props.keys ?? []].flat() });
  return (
    <button
      type="button"
      class="button icon-button"
      title={hotkey ? `${tip} (${hotkey})` : tip}
      aria-keyshortcuts={hotkey}
      aria-pressed={pressed}
      data-once={once}
      {...{ disabled, onClick }}
    >
      <Icon size={21} strokeWidth={2.4} aria-hidden />
      {label}
    </button>
  );
}

interface CrossProps extends Pick<LucideProps, "size" | "strokeWidth"> {
  label: string;
  onClick: () => void;
}

/** A bare cross, which closes or removes something. */
export function CrossButton({ label, onClick, ...look }: CrossProps): JSX.Element {
  return (
    <button type="button" class="close" aria-label={label} onClick={onClick}>
      <X {...look} aria-hidden />
    </button>
  );
}

/** Puts a dot on a button that has something new. */
export function Badged({
  on,
  children,
}: {
  on: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return <div class={on ? "badge-holder badged" : "badge-holder"}>{children}</div>;
}
