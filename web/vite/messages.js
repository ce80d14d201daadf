import { TYPE } from "@formatjs/icu-messageformat-parser";
import { parseMessage } from "../../scripts/messages/catalogue.js";

/** Parses the catalogue's messages during the build, so that the page needs no parser. */
export const compileMessages = {
  name: "compile-messages",
  enforce: "pre",
  transform(json, path) {
    if (!/\/locales\/[^/]+\/[^/]+\.json$/.test(path)) return undefined;
    const compiled = Object.entries(JSON.parse(json)).map(([id, text]) => {
      const elements = parseMessage(id, text);
      const isPlain = elements.length === 1 && elements[0].type === TYPE.literal;
      return [id, isPlain ? elements[0].value : elements];
    });
    return JSON.stringify(Object.fromEntries(compiled));
  },
};
