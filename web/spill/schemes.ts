import type { Appearance } from "@core/spill";
import { t } from "../shell/messages";
import { type ColorName, type ColorScheme, colorBlindSafe, pop, schemes } from "./scheme-list";

/** How one of a board's colours is displayed: its name and its CSS colour. */
export interface Paint {
  name: string;
  css: string;
}

/** The dark colour of the board's frame and lines, in both the light and the dark theme. */
export const INK = "#1d1440";

function paintsIn({ colors }: ColorScheme, count: number): Paint[] {
  return Object.entries(colors)
    .slice(0, count)
    .map(([name, css]) => ({ name: t(`spill.color.${name as ColorName}`), css }));
}

export function schemeOf(look: Appearance): ColorScheme {
  return schemes.find(({ id }) => id === look.scheme) ?? pop;
}

/**
 * Returns a board's paints after `moves` moves. With "Rotate colours" on, each move switches to the
 * next scheme. The colour-blind scheme rotates its own paints instead, so that it stays readable.
 */
export function paintsFor(look: Appearance, colors: number, moves: number): Paint[] {
  const chosen = schemeOf(look);
  const turns = look.rotate ? moves : 0;
  if (chosen !== colorBlindSafe) {
    const cycle = rotated(
      schemes.filter((other) => other !== colorBlindSafe),
      schemes.indexOf(chosen) + turns,
    );
    return paintsIn(cycle[0] ?? chosen, colors);
  }
  return rotated(paintsIn(chosen, colors), turns);
}

function rotated<T>(items: T[], turns: number): T[] {
  const first = turns % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

function luminanceOf(css: string): number {
  const channel = (at: number): number => (Number.parseInt(css.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/**
 * Returns the colour for a symbol on this background: `INK` or white, whichever has more contrast.
 */
export function symbolColorOn(css: string): string {
  return luminanceOf(css) > 0.2 ? INK : "#ffffff";
}

/**
 * Returns black or white for text on this background. `INK` would not always have enough contrast.
 */
export function textColorOn(css: string): string {
  return luminanceOf(css) > 0.18 ? "#000000" : "#ffffff";
}
