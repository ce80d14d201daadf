// Turns the messages of `web/locales/` into text. Call these functions while rendering or handling
// an event, and never while a module loads, because the catalogue may arrive after the module.
import type { Messages } from "@core/messages";
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import { type Phrase, phraseOf } from "./core";

/** The locale for plurals, numbers, dates and lists. */
export const LOCALE = "en-GB";

export type MessageId = keyof Messages<never>;
/** The identifier of a message that has no placeholders. */
export type PlainMessageId = {
  [Id in MessageId]: Messages<never>[Id] extends [] ? Id : never;
}[MessageId];

type CompiledPart = Record<string, string | MessageFormatElement[]>;

const parts = import.meta.glob<CompiledPart>("../locales/en/*.json", { import: "default" });
const catalogue: CompiledPart = {};
const formatters = new Map<string, IntlMessageFormat>();

/** Fetches the named files of the catalogue, such as "shell", or else all of them. */
export async function loadMessages(names?: string[]): Promise<void> {
  const wanted = Object.entries(parts).filter(
    ([path]) => !names || names.some((name) => path.endsWith(`/${name}.json`)),
  );
  Object.assign(catalogue, ...(await Promise.all(wanted.map(([, load]) => load()))));
}

function format(id: string, values?: object): unknown {
  const message = catalogue[id];
  if (message === undefined) throw new Error(`The message ${id} is not loaded`);
  if (typeof message === "string") return message;
  const formatter = formatters.get(id) ?? new IntlMessageFormat(message, LOCALE);
  formatters.set(id, formatter);
  return formatter.format(values as Record<string, string>);
}

/** Returns a message's text, as in `t("spill.movesLeft", { moves: 3 })`. */
export function t<Id extends MessageId>(id: Id, ...values: Messages<string | number>[Id]): string {
  return format(id, ...(values as [object?])) as string;
}

const TAGS = {
  b: (children: ComponentChildren) => h("strong", null, children),
  code: (children: ComponentChildren) => h("code", null, children),
};

/** Like `t`, for a message that has `<b>` or `<code>`, or a placeholder that holds an element. */
export function rich<Id extends MessageId>(
  id: Id,
  ...values: Messages<ComponentChildren>[Id]
): ComponentChildren {
  return format(id, { ...TAGS, ...(values as [object?])[0] }) as ComponentChildren;
}

/** Returns the text of a phrase from the core. */
export function textOf(phrase: Phrase): string {
  if (typeof phrase === "string") return phrase;
  const values = Object.entries(phrase.values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : textOf(value),
  ]);
  return format(phrase.id, Object.fromEntries(values)) as string;
}

/** Returns the text of a `Refusal`, or the message of any other error. */
export function messageOf(cause: unknown): string {
  return textOf(phraseOf(cause));
}

/** Joins items as in "a, b and c" or "a, b or c". */
export function listOf(
  items: string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}
