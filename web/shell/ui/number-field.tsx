import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages";
import { FieldError } from "./fields";
import "./number-field.css";

interface Props {
  label: string;
  value: number | undefined;
  range?: [least: number, most: number];
  /**
   * The input's step. By default it is 1 if there is a range, and otherwise any fraction is
   * allowed.
   */
  step?: number;
  /** May return a reason for refusing the number. */
  onChange: (value: number) => string | undefined;
}

/**
 * A number input that calls `onChange` on Enter or on losing focus. If the value is refused, it
 * shows the reason and restores the old value.
 */
export function NumberField({ label, value, range, step, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const wanted = range
    ? t("common.field.needsRange", { least: range[0], most: range[1] })
    : t("common.field.needsNumber");
  return (
    <label class="number-field">
      <span>{label}</span>
      <input
        class="field"
        type="number"
        min={range?.[0]}
        max={range?.[1]}
        step={step ?? (range ? 1 : "any")}
        placeholder={t("common.field.empty")}
        value={typed ?? value ?? ""}
        aria-invalid={Boolean(refusal)}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setRefusal(undefined);
        }}
        onChange={({ currentTarget: field }) => {
          const isValid = field.validity.valid && field.value !== "";
          setRefusal(isValid ? onChange(field.valueAsNumber) : wanted);
          setTyped(undefined);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {refusal && <FieldError>{refusal}</FieldError>}
    </label>
  );
}
