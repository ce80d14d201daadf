/** "1 move", "2 moves". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A core's reason, which is a clause, as a sentence. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** Why a request was refused, if it was, and that it did no harm. */
export function nothingChanged(reason: string | undefined): string | undefined {
  return reason && `${sentence(reason)} Nothing has changed.`;
}

/** A player's text, cut to at most so many characters. */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
