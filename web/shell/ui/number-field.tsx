import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./fields.css";
import "./number-field.css";

interface Props {
  label: string;
  value: number | undefined;
  range?: [least: number, most: number];
  /** By default, 1 with a range and any without. */
  step?: number;
  onChange: (value: number) => void;
}

/** It reports each valid number as it is typed, and says what it wants of any other. */
export function NumberField({ label, value, range, step, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  const wanted = range?.map((end) => end.toLocaleString("en")).join(" to ") ?? "a number";
  return (
    <label class="number-field">
      <span>{label}</span>
      <input
        class="field"
        type="number"
        min={range?.[0]}
        max={range?.[1]}
        step={step ?? (range ? 1 : "any")}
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
