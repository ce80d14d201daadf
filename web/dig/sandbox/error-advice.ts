import type { ScriptError } from "@core/lab";

/** A property that a script read, but that the API object or `params` does not have. */
export interface UndefinedPropertyRead {
  owner: string;
  name: string;
  known: string[];
}

type SuggestName = (name: string, known: string[]) => string | null;

const wordsIn = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/**
 * Finds the line of an error in a mode's definition. The core gives no line, but its message quotes
 * the wrong word, so this searches the source for that word.
 */
export function findErrorLine(error: ScriptError, source: string): ScriptError {
  if (typeof error.message !== "string") return error;
  const lines = source.split(/\r\n?|\n/);
  const start = lines.findLastIndex((line) => line.includes("addGameMode"));
  const word = wordsIn(/"([^"]*)"/.exec(error.message)?.[1] ?? "").at(-1);
  if (error.line > 0 || start < 0 || !word) return error;
  const found = lines.findIndex(
    (line, i) => i >= start && wordsIn(line.replace(/(name|rules): *".*?"/g, "")).includes(word),
  );
  return { ...error, line: 1 + Math.max(start, found) };
}

/** Adds a suggestion to an error's message, such as the name that the author probably meant. */
export function addAdvice(
  error: ScriptError,
  source: string,
  missing: UndefinedPropertyRead[],
  suggest: SuggestName,
): ScriptError {
  const { message } = error;
  if (typeof message !== "string") return error;
  const withAdvice = (advice: string): ScriptError => ({
    ...error,
    message: `${message.replace(/[^.?]$/, "$&.")} ${advice}`,
  });
  const line = source.split(/\r\n?|\n/)[error.line - 1] ?? "";
  if (message.startsWith("SyntaxError") && line.includes("\uFFFD")) {
    return withAdvice("This line has a character that could not be read. Save the file as UTF-8.");
  }
  const lineBefore = source.split(/\r\n?|\n/)[error.line - 2] ?? "";
  if (/expecting '[}\]]'/.test(message) && /^[^/]*[\w"'`)\]}]\s*$/.test(lineBefore)) {
    return { ...withAdvice("Is a comma missing at the end of this line?"), line: error.line - 1 };
  }

  const undefinedName = /'([\w$]+)' is not defined/.exec(message)?.[1];
  if (undefinedName) {
    const meant = suggest(undefinedName, [
      ...new Set(["land", "Math", "console", ...wordsIn(source)]),
    ]);
    return meant ? withAdvice(`Did you mean ${meant}?`) : error;
  }

  // Reading a missing property gives undefined, and arithmetic with that gives NaN.
  if (!/not a function|undefined|NaN/.test(message)) return error;
  const onItsLine = wordsIn(line);
  const isNear = (property: UndefinedPropertyRead): number =>
    Number(onItsLine.includes(property.name));
  for (const property of [...missing].sort((a, b) => isNear(b) - isNear(a))) {
    const { owner, name, known } = property;
    const meant = suggest(name, known);
    if (owner === "params") {
      if (/not a function/.test(message) || hasDefault(source, name)) continue;
      return withAdvice(`It read params.${name}, which has no value.`);
    }
    if (meant) return withAdvice(`There is no ${owner}.${name}. Did you mean ${meant}?`);
    if (isNear(property)) return withAdvice(`There is no ${owner}.${name}.`);
  }
  return error;
}

/**
 * Whether the script gives a parameter a default, as in `{ radius = 3 }` or `params.radius ?? 3`.
 */
function hasDefault(source: string, name: string): boolean {
  const defaults = source.matchAll(/([\w$]+)\s*(?:\?\?|\|\||=\s*[^\s=p])/g);
  return [...defaults].some(([, word]) => word === name);
}
