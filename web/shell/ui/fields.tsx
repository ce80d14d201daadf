import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../messages";
import "./fields.css";

interface GroupProps {
  legend: string;
  about?: string;
  children: ComponentChildren;
}

export function FieldGroup({ legend, about, children }: GroupProps): JSX.Element {
  return (
    <fieldset class="field-group">
      <legend>{legend}</legend>
      {about && <p class="about">{about}</p>}
      {children}
    </fieldset>
  );
}

/** The error message for a form field. It scrolls into view when it appears. */
export function FieldError({ children }: { children: string }): JSX.Element {
  return (
    <span key={children} ref={reveal} class="about mistake" role="alert">
      {children}
    </span>
  );
}

/** A ref callback that scrolls its element into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

interface ChoiceProps {
  /** The radio group's name. Only one choice in a group can be checked. */
  name: string;
  checked: boolean;
  onPick: () => void;
  children: ComponentChildren;
}

/** A radio button in the form of a card. */
export function RadioCard({ name, checked, onPick, children }: ChoiceProps): JSX.Element {
  return (
    <label class={checked ? "choice chosen" : "choice"}>
      <input type="radio" name={name} checked={checked} onChange={onPick} />
      {children}
    </label>
  );
}

interface SwitchProps {
  label: string;
  about: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, about, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        <strong>{label}</strong> <span class="about">{about}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  range: [least: number, most: number];
  onChange: (value: number) => void;
}

/**
 * An integer field with − and + buttons. A value out of range stops its form from being submitted.
 */
export function Stepper({ label, value, range, onChange }: StepperProps): JSX.Element {
  const [least, most] = range;
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  const set = (next: number): void => {
    setTyped(undefined);
    onChange(next);
  };
  const step = (by: number, Icon: typeof Plus, name: string): JSX.Element => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={name}
      data-repeats
      disabled={value + by < least || value + by > most}
      onClick={() => set(value + by)}
    >
      <Icon size={18} strokeWidth={3} aria-hidden />
    </button>
  );
  return (
    <div class="stepper">
      <label for={id}>
        <strong>{label}</strong>{" "}
        <span class={typed?.isValid === false ? "about mistake" : "about"}>
          {t("common.field.range", { least, most })}
        </span>
      </label>
      {step(-1, Minus, t("common.field.decrease", { field: label.toLowerCase() }))}
      <input
        id={id}
        class="stepper-value"
        type="number"
        inputMode="numeric"
        required
        min={least}
        max={most}
        value={typed?.text ?? value}
        onInput={({ currentTarget: field }) =>
          setTyped({ text: field.value, isValid: field.validity.valid })
        }
        onChange={({ currentTarget: field }) => field.validity.valid && set(field.valueAsNumber)}
      />
      {step(1, Plus, t("common.field.increase", { field: label.toLowerCase() }))}
    </div>
  );
}
