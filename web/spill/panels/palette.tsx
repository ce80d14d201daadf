import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
import { displayOf } from "../board/transitions";
import type { Paint } from "../schemes";
import type { Store } from "../store";
import { drop, symbols as shapes } from "../symbols";
import { ColorSymbol } from "./color-symbol";
import "./palette.css";

/** The tenth colour is on the 0 key. */
function keyFor(color: number): string {
  return String((color + 1) % 10);
}

export function Palette({ store }: { store: Store }): JSX.Element {
  const snapshot = store.now.value;
  const { paints, hint, symbols } = displayOf(snapshot);
  const pick = (color: number): void => void store.send("pick", { color });
  return (
    <ColorButtons
      paints={paints}
      current={snapshot.game.color}
      hint={hint}
      hasHand={snapshot.intro !== null}
      gains={snapshot.game.gains}
      symbols={symbols}
      onPick={pick}
    />
  );
}

interface Props {
  paints: Paint[];
  current: number;
  hint?: number;
  /** Whether a hand points at the hint. */
  hasHand?: boolean;
  gains?: number[];
  symbols: boolean;
  onPick: (color: number) => void;
  /** Lets a double tap pick a colour twice. */
  repeats?: boolean;
}

export function ColorButtons({
  paints,
  current,
  hint,
  hasHand,
  gains,
  symbols,
  onPick,
  repeats,
}: Props): JSX.Element {
  useHotkeys(
    Object.fromEntries(paints.slice(0, 10).map((_, color) => [keyFor(color), () => onPick(color)])),
  );

  const style = { "--count": paints.length, "--half": Math.ceil(paints.length / 2) };
  return (
    <fieldset
      class={paints.length > 7 ? "palette many" : "palette"}
      style={style}
      aria-label={t("spill.palette")}
    >
      {paints.map(({ name, css }, color) => (
        <button
          key={color}
          type="button"
          data-repeats={repeats}
          class={color === hint ? "pot hinted" : "pot"}
          style={{ backgroundColor: css }}
          aria-label={color === hint ? t("spill.palette.hinted", { color: name }) : name}
          aria-description={gains && t("spill.palette.gain", { squares: gains[color] ?? 0 })}
          aria-pressed={color === current}
          aria-keyshortcuts={keyFor(color)}
          onClick={() => onPick(color)}
        >
          {(symbols || color === current) && (
            <ColorSymbol path={symbols ? shapes[color] : drop} on={css} />
          )}
          {color < 10 && <kbd>{keyFor(color)}</kbd>}
          {hasHand && color === hint && <Hand at={["55%", "50%"]} />}
        </button>
      ))}
    </fieldset>
  );
}
