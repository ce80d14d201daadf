// Reads the message catalogue: a folder of JSON files that map identifiers to ICU messages.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** Parses one message. The error names it, since the parser's own does not. */
export function parseMessage(id, text) {
  try {
    return parse(text);
  } catch (error) {
    throw new Error(`The message ${id} is not valid ICU (${error.message}): ${text}`);
  }
}

/** Returns a map from each placeholder's name to its kind: "number", "select" or "any". */
function placeholdersOf(elements, found = new Map()) {
  for (const { type, value, options = {}, children = [] } of elements) {
    if (type === TYPE.argument && !found.has(value)) found.set(value, "any");
    if (type === TYPE.select) found.set(value, "select");
    if ([TYPE.number, TYPE.plural, TYPE.date, TYPE.time].includes(type)) found.set(value, "number");
    for (const option of Object.values(options)) placeholdersOf(option.value, found);
    placeholdersOf(children, found);
  }
  return found;
}

/** Returns a map from each identifier to its message's text and placeholders. */
export function readCatalogue(folder) {
  const messages = new Map();
  for (const file of readdirSync(folder)) {
    const prefix = `${basename(file, ".json")}.`;
    for (const [id, text] of Object.entries(JSON.parse(readFileSync(join(folder, file), "utf8")))) {
      if (!id.startsWith(prefix))
        throw new Error(`${id} is in ${file}, so it must begin ${prefix}`);
      messages.set(id, { text, placeholders: placeholdersOf(parseMessage(id, text)) });
    }
  }
  return messages;
}
