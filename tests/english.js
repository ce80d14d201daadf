import { IntlMessageFormat } from "intl-messageformat";
import { readCatalogue } from "../scripts/messages/catalogue.js";
import { fromRoot } from "./support.js";

export const catalogue = readCatalogue(fromRoot("web/locales/en"));

/** The text of a phrase from the core. */
export function english(phrase) {
  if (typeof phrase !== "object" || phrase === null) return phrase;
  const values = Object.entries(phrase.values).map(([name, value]) => [name, english(value)]);
  const message = new IntlMessageFormat(catalogue.get(phrase.id).text, "en-GB");
  return message.format(Object.fromEntries(values));
}
