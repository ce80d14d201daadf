import type { BoardFormat } from "@core/boards";
import type { JSX } from "preact";
import "./editor.css";

const formats: Record<BoardFormat, string> = {
  grid: "Grid: a row a line",
  lines: "Lines: a board a line",
  header: "Header: the size, then the cells",
  tatham: "Game IDs",
};

interface TextProps {
  text: string;
  onInput: (text: string) => void;
}

export function BoardText({ text, onInput }: TextProps): JSX.Element {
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
  format: BoardFormat | null;
  onChange: (format: BoardFormat | null) => void;
}

export function FormatChoice({ format, onChange }: Props): JSX.Element {
  return (
    <select
      class="field"
      aria-label="Format"
      value={format ?? ""}
      onChange={({ currentTarget: { value } }) => onChange((value || null) as BoardFormat | null)}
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
