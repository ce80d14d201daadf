import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentence } from "../words";
import { Mistake } from "./fields";
import "./number-field.css";

interface Props {
  label: string;
  value: number | undefined;
  range?: [least: number, most: number];
  /** By default, 1 with a range and any without. */
  step?: number;
  /** May return a reason for refusing the number. */
  onChange: (value: number) => string | undefined;
}

/** It reports a number on Enter or on leaving. If that is refused, it says why and keeps the old one. */
export function NumberField({ label, value, range, step, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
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
        value={typed ?? value ?? ""}
        aria-invalid={Boolean(refusal)}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setRefusal(undefined);
        }}
        onChange={({ currentTarget: field }) => {
          const isValid = field.validity.valid && field.value !== "";
          setRefusal(isValid ? onChange(field.valueAsNumber) : `needs ${wanted}`);
          setTyped(undefined);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {refusal && <Mistake>{sentence(refusal)}</Mistake>}
    </label>
  );
}
