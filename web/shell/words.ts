/** Formats a count with its noun, as in "1 move" or "2 moves". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Turns one of the core's lower-case messages into a sentence, with a capital and a full stop. */
export function sentence(clause: string): string {
  // TRANSITION: remove this function once every message is a whole sentence.
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1).replace(/\.$/, "")}.`;
}

/** Formats the reason for a refusal, if there is one, and adds that nothing has changed. */
export function nothingChanged(reason: string | undefined): string | undefined {
  return reason && `${sentence(reason)} Nothing has changed.`;
}

/** Truncates text to at most `most` characters, ending with an ellipsis if it was cut. */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** Formats a number of seconds as minutes and seconds, as in "12:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
