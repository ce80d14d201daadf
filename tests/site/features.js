// Finds the features in built CSS and JavaScript that the oldest supported browsers lack, by MDN's
// compatibility data. The usual lint plugins read untyped source, so they miss a method such as
// `list.toSorted()`, and anything that a library brings in.
import { createRequire } from "node:module";
import postcss from "postcss";
import { parseAst } from "vite";
import { OLDEST_BROWSERS } from "../../web/vite/browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first version of a browser that has a feature with no prefix or flag, or Infinity. */
function firstVersion(feature, browser) {
  const versions = [feature.__compat.support[browser]]
    .flat()
    .filter(
      (entry) => entry.version_added && !entry.prefix && !entry.alternative_name && !entry.flags,
    )
    .map((entry) => Number.parseFloat(entry.version_added.replace("≤", "")));
  return Math.min(...versions);
}

/** What a feature needs beyond the oldest browsers, as in ["firefox 115"]. */
function needsOf(feature) {
  if (!feature?.__compat) return [];
  return Object.entries(OLDEST_BROWSERS)
    .map(([browser, oldest]) => ({ browser, oldest, first: firstVersion(feature, browser) }))
    .filter(({ oldest, first }) => first > oldest)
    .map(({ browser, first }) => `${browser} ${first === Infinity ? "never" : first}`);
}

/** Takes pairs of a name and its feature, and gives the needs of those that are too new. */
const tooNew = (uses) =>
  Object.fromEntries(
    uses.map(([name, feature]) => [name, needsOf(feature).join(", ")]).filter(([, needs]) => needs),
  );

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** A prefixed property is meant for one browser, and stands in for the plain one beside it. */
const isPrefixed = ({ prop, parent }) =>
  /^-\w/.test(prop) || parent.some((other) => other.prop === `-webkit-${prop}`);

function usesInDeclaration({ prop, value }) {
  const property = css.properties[prop];
  const functionNamed = (name) => css.types[name] ?? css.types.color[name] ?? css.types.image[name];
  return [
    [prop, property],
    ...captures(value, /(?<![\w-])([a-z][\w-]*)/g).map((word) => [
      `${prop}: ${word}`,
      property?.[word],
    ]),
    ...captures(value, /([\w-]+)\(/g).map((name) => [`${name}()`, functionNamed(name)]),
    ...captures(value, /\d([a-z]+)\b/g).map((unit) => [`the unit ${unit}`, css.types.length[unit]]),
  ];
}

/** Properties, values, functions, units, selectors and at-rules. */
export function newFeaturesInCss(text) {
  const uses = [];
  postcss.parse(text).walk((node) => {
    if (node.type === "decl" && !isPrefixed(node)) uses.push(...usesInDeclaration(node));
    if (node.type === "rule") {
      for (const name of captures(node.selector, /:(\w[\w-]*)/g))
        uses.push([`:${name}`, css.selectors[name]]);
    }
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      uses.push([`@${node.name}`, rule]);
      for (const name of captures(node.params, /\(([\w-]+)/g))
        uses.push([`@${node.name} (${name})`, rule?.[name]]);
    }
  });
  return tooNew(uses);
}

/** Every global, and for each member's name the features of that name in all interfaces. */
const globals = new Map(Object.entries({ ...api, ...api.Window, ...javascript.builtins }));
const members = new Map();
for (const owner of [...Object.values(api), ...Object.values(javascript.builtins)]) {
  for (const [key, feature] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    members.set(name, [...(members.get(name) ?? []), feature]);
  }
}

function* nodesOf(node) {
  if (node.type) yield node;
  for (const child of Object.values(node))
    if (child && typeof child === "object") yield* nodesOf(child);
}

/**
 * Globals, static members such as `Object.groupBy`, and members of instances. Without types, an
 * instance's member counts only if no interface of the oldest browsers has one of that name, and the
 * scripts do not define that name themselves. The build already lowers new syntax.
 */
export function newFeaturesInScripts(texts) {
  const uses = [];
  const ownNames = new Set();
  for (const node of texts.flatMap((text) => [...nodesOf(parseAst(text))])) {
    if (node.key) ownNames.add(node.key.name);
    if (node.type === "AssignmentExpression" && node.left.object?.type === "ThisExpression")
      ownNames.add(node.left.property.name);
    const global = (node.callee ?? node.object)?.name;
    const owner = globals.get(global);
    if (owner) uses.push([global, owner]);
    if (node.type !== "MemberExpression" || node.computed) continue;

    const { name } = node.property;
    const exact = owner?.[`${name}_static`] ?? owner?.[name];
    const namesakes = members.get(name) ?? [];
    if (exact?.__compat) uses.push([`${global}.${name}`, exact]);
    else if (namesakes.every((each) => needsOf(each).length > 0))
      uses.push([`.${name}`, namesakes[0]]);
  }
  return tooNew(uses.filter(([name]) => !(name.startsWith(".") && ownNames.has(name.slice(1)))));
}
