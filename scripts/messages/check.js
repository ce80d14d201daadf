// Checks the English catalogue against the code, and writes its types for `tsc`, which then checks
// each use on the page. Usage: node scripts/messages/check.js [TOP_OF_CHECKOUT]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalogue } from "./catalogue.js";
import { phrasesIn } from "./phrases.js";

const root = process.argv[2] ?? ".";
const TYPES = { number: "number", select: "string | boolean", any: "Value" };

function sources(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => ({
      path: join(folder, name),
      text: readFileSync(join(root, folder, name), "utf8"),
    }));
}

function wrongCalls(calls, messages) {
  return calls.flatMap(({ path, id, names }) => {
    if (!messages.has(id)) return [`${path}: the catalogue has no message ${id}`];
    const given = names.sort().join(", ");
    const wanted = [...messages.get(id).placeholders.keys()].sort().join(", ");
    return given === wanted ? [] : [`${path}: ${id} needs the values {${wanted}}, not {${given}}`];
  });
}

/** The page may build an identifier from a template, which then stands for all that it matches. */
function unusedMessages(calls, messages) {
  const page = sources("web", /\.tsx?$/)
    .map(({ text }) => text)
    .join();
  const used = new Set([
    ...calls.map(({ id }) => id),
    ...(page.match(/(?<=")\w+\.[\w.-]+(?=")/g) ?? []),
  ]);
  const templates = (page.match(/(?<=`)\w+\.[\w.]*\$\{[^`]*(?=`)/g) ?? []).map((template) => {
    const parts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, "\\$&"));
    return new RegExp(`^${parts.join("[\\w-]+")}$`);
  });
  return [...messages.keys()]
    .filter((id) => !used.has(id) && !templates.some((template) => template.test(id)))
    .map((id) => `No code uses the message ${id}`);
}

function typesOf(messages) {
  const entries = [...messages].map(([id, { placeholders }]) => {
    const fields = [...placeholders].map(([name, kind]) => `${name}: ${TYPES[kind]}`);
    return `  "${id}": ${fields.length > 0 ? `[values: { ${fields.join("; ")} }]` : "[]"};\n`;
  });
  return `// Derived from web/locales/en by scripts/messages. Do not edit.

export interface Messages<Value> {\n${entries.join("")}}\n`;
}

const messages = readCatalogue(join(root, "web/locales/en"));
mkdirSync(join(root, "build/types"), { recursive: true });
writeFileSync(join(root, "build/types/messages.ts"), typesOf(messages));

const calls = ["cli", "core"]
  .flatMap((folder) => sources(folder, /\.[ch]pp$/))
  .flatMap(({ path, text }) => phrasesIn(text).map((call) => ({ path, ...call })));
const problems = [...wrongCalls(calls, messages), ...unusedMessages(calls, messages)];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
