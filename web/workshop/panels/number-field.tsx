import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exact } from "../../dig/numbers";
import "../../shell/ui/fields.css";

interface Props {
  label: string;
  value: number | undefined;
  /** With a range, only whole numbers will do. */
  range?: [least: number, most: number];
  onChange: (value: number) => void;
}

/** It reports each valid number as it is typed, and says what it wants of any other. */
export function NumberField({ label, value, range, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  const wanted = range ? `${exact(range[0])} to ${exact(range[1])}` : "a number";
  return (
    <label class="number-field">
      <span>{label}</span>
      <input
        class="field"
        type="number"
        min={range?.[0]}
        max={range?.[1]}
        step={range ? 1 : "any"}
        placeholder="not set"
        value={typed?.text ?? value ?? ""}
        aria-invalid={typed?.isValid === false}
        onInput={({ currentTarget: field }) => {
          const isValid = field.validity.valid && Number.isFinite(field.valueAsNumber);
          setTyped({ text: field.value, isValid });
          if (isValid) onChange(field.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {typed?.isValid === false && <span class="about mistake">Needs {wanted}</span>}
    </label>
  );
}
