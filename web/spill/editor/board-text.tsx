import type { BoardFormat } from "@core/boards";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import "./editor.css";

const FORMATS: BoardFormat[] = ["grid", "lines", "header", "tatham"];

interface TextProps {
  text: string;
  onInput: (text: string) => void;
}

export function BoardText({ text, onInput }: TextProps): JSX.Element {
  return (
    <label class="import-text">
      {t("boards.text.label")}
      <textarea
        class="field"
        rows={5}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={t("boards.text.example")}
        value={text}
        onInput={({ currentTarget: { value } }) => onInput(value)}
      />
    </label>
  );
}

interface Props {
  format: BoardFormat | null;
  onChange: (format: BoardFormat | null) => void;
}

export function FormatChoice({ format, onChange }: Props): JSX.Element {
  return (
    <select
      class="field"
      aria-label={t("boards.format.label")}
      value={format ?? ""}
      onChange={({ currentTarget: { value } }) => onChange((value || null) as BoardFormat | null)}
    >
      <option value="">{t("boards.format.automatic")}</option>
      {FORMATS.map((name) => (
        <option key={name} value={name}>
          {t("boards.format.name", { format: name })}
        </option>
      ))}
    </select>
  );
}
