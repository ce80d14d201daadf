import type { ClueKind, ClueStyle } from "@core/dig";
import type { JSX } from "preact";
import { t } from "../../shell/messages";

/** What a board's numbers mean. */
export interface ClueRules {
  clue: ClueKind;
  clueStyle: ClueStyle;
}

const AROUND = "M20 2v3M20 38v-3M2 20h4M38 20h-4M4 4l3 3M36 4l-3 3M4 36l3-3M36 36l-3-3";

/** Ticks point at the tiles that a number counts, so that it does not look like a value. */
const ticks: Record<ClueStyle, string> = {
  around: AROUND,
  missesOnly: AROUND,
  parity: "M20 2v3M20 38v-3M4 4l3 3M36 4l-3 3M4 36l3-3M36 36l-3-3",
  lines: "M17 6l3-3 3 3M17 34l3 3 3-3M6 17l-3 3 3 3M34 17l3 3-3 3",
  knight: "M12 4h.1M28 4h.1M4 12h.1M36 12h.1M4 28h.1M36 28h.1M12 36h.1M28 36h.1",
};

/** Returns a clue as it is written. Odd and even are words, so that they are not read as counts. */
export function clueText(value: number, { clueStyle }: ClueRules): string | number {
  if (clueStyle !== "parity") return value;
  return t(value === 0 ? "dig.tile.even" : "dig.tile.odd");
}

/** Says what a clue means, for screen readers. */
export function describeClue(value: number, { clue, clueStyle }: ClueRules): string {
  if (clue === "distance") return t("dig.tile.steps", { steps: value });
  return t("dig.tile.count", { count: value, style: clueStyle });
}

/** Whether a clue says that none of the tiles that it counts has pebble. */
export function isZero(value: number | null, { clueStyle }: ClueRules): boolean {
  return value === 0 && clueStyle !== "parity";
}

/** Returns a clue's colour. For a distance, warmer colours mean that the pebble is nearer. */
function colorOf(value: number, rules: ClueRules): string {
  if (rules.clue === "distance") {
    return ["#ff7a66", "#ff7a66", "#ffa04d", "#ffd24d", "#e9ee8a", "#a8e6b0"][value] ?? "#8fd0ff";
  }
  if (isZero(value, rules)) return "#9c8b7a";
  return value === 0 ? "#ffd0f0" : "#bff3f8";
}

export function Clue({
  value,
  rules,
  y = 20,
}: {
  value: number;
  rules: ClueRules;
  y?: number;
}): JSX.Element {
  const { clue, clueStyle } = rules;
  return (
    <>
      {clue === "neighbours" && !isZero(value, rules) && (
        <path class={`neighbours ${clueStyle}`} d={ticks[clueStyle]} />
      )}
      <text x={20} y={y} class={`clue ${clueStyle}`} fill={colorOf(value, rules)}>
        {clueText(value, rules)}
      </text>
    </>
  );
}
