import { type LucideIcon, type LucideProps, X } from "lucide-preact";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useHotkeys } from "../hotkeys";
import { t } from "../messages";
import "./button.css";

interface CommonButtonProps {
  onClick?: () => void;
  disabled?: boolean;
  /** Lets a double tap or a held Enter press it again. Never set it on one that spends or advances. */
  repeats?: boolean;
  /**
   * The hotkeys that press it, named as for `useHotkeys`. They call `onClick` even while it is
   * disabled.
   */
  keys?: string[];
  /** Slows the repeat of a held hotkey. Set it if each press repaints much of the screen. */
  flashes?: boolean;
}

function useKeys({ keys = [], flashes, onClick }: CommonButtonProps): void {
  useHotkeys(Object.fromEntries(keys.map((key) => [key.toLowerCase(), onClick])), { flashes });
}

interface ButtonProps extends CommonButtonProps {
  icon?: LucideIcon;
  primary?: boolean;
  /** Makes it the button that Enter presses in its form. */
  submit?: boolean;
  /** For a toggle button, whether it is on. */
  pressed?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon: Icon, primary, submit, pressed, repeats, disabled, onClick, children } = props;
  useKeys(props);
  return (
    <button
      type={submit ? "submit" : "button"}
      class={primary ? "button primary" : "button"}
      aria-pressed={pressed}
      data-repeats={repeats}
      {...{ disabled, onClick }}
    >
      {Icon && <Icon size={20} strokeWidth={2.5} aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends CommonButtonProps {
  icon: LucideIcon;
  label: string;
  /** The name for screen readers and the tooltip, if the label is a shortened form of it. */
  name?: string;
  /** The tooltip, if it should say more than the label. */
  tip?: string;
  /** A hotkey that is also shown in the tooltip. */
  hotkey?: string;
  /** For a toggle button, whether it is on. */
  pressed?: boolean;
}

/** An icon over a small label, for headers and toolbars. */
export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon: Icon, label, name, hotkey, pressed, repeats, disabled, onClick } = props;
  const tip = props.tip ?? name ?? label;
  useKeys({ ...props, keys: [hotkey ?? [], props.keys ?? []].flat() });
  return (
    <button
      type="button"
      class="button icon-button"
      title={hotkey ? t("shell.hotkeyTip", { tip, key: hotkey }) : tip}
      aria-label={name}
      aria-keyshortcuts={hotkey}
      aria-pressed={pressed}
      data-repeats={repeats}
      {...{ disabled, onClick }}
    >
      <Icon size={21} strokeWidth={2.4} aria-hidden />
      <span class="button-label">{label}</span>
    </button>
  );
}

interface BareButtonProps extends Pick<LucideProps, "size" | "strokeWidth"> {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  repeats?: boolean;
  onClick: () => void;
}

/** A borderless icon button. By default it is an ×, for closing or removing something. */
export function BareButton(props: BareButtonProps): JSX.Element {
  const { label, icon: Icon = X, disabled, repeats, onClick, ...look } = props;
  return (
    <button
      type="button"
      class="close"
      aria-label={label}
      data-repeats={repeats}
      {...{ disabled, onClick }}
    >
      <Icon {...look} aria-hidden />
    </button>
  );
}

/** Wraps a button, and shows a notification dot on it while `on` is set. */
export function WithBadge({ on, children }: RenderableProps<{ on: boolean }>): JSX.Element {
  return <div class={on ? "badge-holder badged" : "badge-holder"}>{children}</div>;
}
