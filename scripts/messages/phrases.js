// Finds the calls of `phrase` in C++ source. `core/common/phrase.hpp` shows their form.

/** A comment, a string, a character, a word or a bracket. */
const TOKEN = /\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\w+|[(){}]/g;
const DEPTH_CHANGE = { "(": 1, "{": 1, ")": -1, "}": -1 };
/** An argument's name is inside the call's parentheses, the list's braces and its own braces. */
const NAME_DEPTH = 3;

/** Returns the names of a call's arguments, given the tokens from its opening parenthesis on. */
function argumentNames(tokens) {
  const names = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    depth += Object.hasOwn(DEPTH_CHANGE, token) ? DEPTH_CHANGE[token] : 0;
    if (depth === 0) break;
    if (token === "{" && depth === NAME_DEPTH) names.push(tokens[index + 1].replaceAll('"', ""));
  }
  return names;
}

/** Returns each call's identifier and argument names. The identifier must be a literal. */
export function phrasesIn(source) {
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith("//"));
  return tokens.flatMap((token, index) => {
    const isCall =
      token === "phrase" && tokens[index + 1] === "(" && tokens[index - 1] !== "Phrase";
    if (!isCall) return [];
    const id = tokens[index + 2].replaceAll('"', "");
    return [{ id, names: argumentNames(tokens.slice(index + 1)) }];
  });
}
