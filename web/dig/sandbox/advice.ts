import type { Fault } from "@core/lab";

/** A name that a script read, and that its owner does not have. */
export interface Miss {
  owner: string;
  name: string;
  known: string[];
}

type Suggest = (name: string, known: string[]) => string | null;

const wordsIn = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/** The core knows no line for a fault in a mode, but it quotes the word at fault first. */
export function locate(fault: Fault, source: string): Fault {
  const lines = source.split(/\r\n?|\n/);
  const start = lines.findLastIndex((line) => line.includes("addGameMode"));
  const word = wordsIn(/"([^"]*)"/.exec(fault.message)?.[1] ?? "").at(-1);
  if (fault.line > 0 || start < 0 || !word) return fault;
  const found = lines.findIndex(
    (line, i) => i >= start && wordsIn(line.replace(/(name|rules): *".*?"/g, "")).includes(word),
  );
  return { ...fault, line: 1 + Math.max(start, found) };
}

/** Adds what was probably meant to a fault's message. */
export function advise(fault: Fault, source: string, misses: Miss[], suggest: Suggest): Fault {
  const withAdvice = (advice: string): Fault => ({
    ...fault,
    message: `${fault.message.replace(/[^.?]$/, "$&.")} ${advice}`,
  });
  const lineBefore = source.split(/\r\n?|\n/)[fault.line - 2] ?? "";
  if (/expecting '[}\]]'/.test(fault.message) && /^[^/]*[\w"'`)\]}]\s*$/.test(lineBefore)) {
    return { ...withAdvice("Is a comma missing at the end of this line?"), line: fault.line - 1 };
  }

  const undefinedName = /'([\w$]+)' is not defined/.exec(fault.message)?.[1];
  if (undefinedName) {
    const meant = suggest(undefinedName, [
      ...new Set(["land", "Math", "console", ...wordsIn(source)]),
    ]);
    return meant ? withAdvice(`Did you mean ${meant}?`) : fault;
  }

  // A name that is missing gives undefined, and sums with that give NaN.
  if (!/not a function|undefined|NaN/.test(fault.message)) return fault;
  const onItsLine = wordsIn(source.split(/\r\n?|\n/)[fault.line - 1] ?? "");
  const isNear = (miss: Miss): number => Number(onItsLine.includes(miss.name));
  for (const miss of [...misses].sort((a, b) => isNear(b) - isNear(a))) {
    const { owner, name, known } = miss;
    const meant = suggest(name, known);
    if (owner === "params") {
      if (/not a function/.test(fault.message) || hasDefault(source, name)) continue;
      return withAdvice(`It read params.${name}, which has no value.`);
    }
    if (meant) return withAdvice(`There is no ${owner}.${name}. Did you mean ${meant}?`);
    if (isNear(miss)) return withAdvice(`There is no ${owner}.${name}.`);
  }
  return fault;
}

/** As in `{ radius = 3 }` or `params.radius ?? 3`. */
function hasDefault(source: string, name: string): boolean {
  const defaults = source.matchAll(/([\w$]+)\s*(?:\?\?|\|\||=\s*[^\s=p])/g);
  return [...defaults].some(([, word]) => word === name);
}
