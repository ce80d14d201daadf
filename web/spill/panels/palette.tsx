import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { pictureOf } from "../board/director";
import type { Store } from "../store";
import { drop, symbols } from "../symbols";
import { Mark } from "./mark";
import "./palette.css";

/** The tenth colour is on the 0 key. */
function keyFor(color: number): string {
  return String((color + 1) % 10);
}

export function Palette({ store }: { store: Store }): JSX.Element {
  const moment = store.now.value;
  const { paints, hint, symbols: marked } = pictureOf(moment);
  const pick = (color: number) => (): void => void store.send("pick", { color });
  useHotkeys(Object.fromEntries(paints.map((_, color) => [keyFor(color), pick(color)])));

  const style = { "--count": paints.length, "--half": Math.ceil(paints.length / 2) };
  return (
    <fieldset
      class={paints.length > 7 ? "palette many" : "palette"}
      style={style}
      aria-label="Palette"
    >
      {paints.map(({ name, css }, color) => {
        const current = color === moment.game.color;
        return (
          <button
            key={keyFor(color)}
            type="button"
            class={color === hint ? "pot hinted" : "pot"}
            style={{ backgroundColor: css }}
            aria-label={color === hint ? `${name} (hint)` : name}
            aria-pressed={current}
            aria-keyshortcuts={keyFor(color)}
            onClick={pick(color)}
          >
            {(marked || current) && <Mark path={marked ? symbols[color] : drop} on={css} />}
            <kbd>{keyFor(color)}</kbd>
          </button>
        );
      })}
    </fieldset>
  );
}
