import type { Format } from "@core/boards";
import type { JSX } from "preact";
import "./editor.css";

const formats: Record<Format, string> = {
  grid: "Grid: a row a line",
  lines: "Lines: a board a line",
  header: "Header: the size, then the cells",
  tatham: "Game IDs",
};

export function BoardText({
  text,
  onInput,
}: {
  text: string;
  onInput: (text: string) => void;
}): JSX.Element {
  return (
    <label class="import-text">
      Paste rows of digits, letters or colours, or a game ID
      <textarea
        class="field"
        rows={5}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={"red blue blue\ngreen red blue\ngreen green red"}
        value={text}
        onInput={({ currentTarget: { value } }) => onInput(value)}
      />
    </label>
  );
}

interface Props {
  format: Format | null;
  onChange: (format: Format | null) => void;
}

export function FormatChoice({ format, onChange }: Props): JSX.Element {
  return (
    <select
      class="field"
      aria-label="Format"
      value={format ?? ""}
      onChange={({ currentTarget: { value } }) => onChange((value || null) as Format | null)}
    >
      <option value="">Any format</option>
      {Object.entries(formats).map(([name, about]) => (
        <option key={name} value={name}>
          {about}
        </option>
      ))}
    </select>
  );
}
