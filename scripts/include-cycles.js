// Fails if folders of C++ code include each other, directly or through other folders.
// Usage: node scripts/include-cycles.js ROOT
//
// An include is an edge between the two folders at which its paths part. So `spill/app/view.hpp`
// including `spill/rules/board.hpp` makes spill/app depend on spill/rules, and including
// `common/text.hpp` makes spill depend on common. A file directly in spill/ counts as spill itself.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** @typedef {Map<string, Map<string, string>>} Graph Each edge holds an include that causes it. */

/** @type {(root: string, folder?: string) => string[]} */
function sourcesIn(root, folder = ".") {
  return readdirSync(posix.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return sourcesIn(root, path);
    return /\.[ch]pp$/.test(path) ? [path] : [];
  });
}

/**
 * Returns the folder that holds each file, one level below the deepest folder that holds both.
 * @type {(...files: [string, string]) => string[]}
 */
function partingFolders(...files) {
  const [one, other] = files.map((file) => file.split("/").slice(0, -1));
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return [one, other].map((parts) => parts.slice(0, shared + 1).join("/") || ".");
}

/** @type {(root: string) => Graph} */
function readGraph(root) {
  const graph = new Map();
  for (const file of sourcesIn(root)) {
    const text = readFileSync(posix.join(root, file), "utf8");
    for (const [, name] of text.matchAll(/^\s*#\s*include\s*["<]([^">]+)[">]/gm)) {
      const included = [posix.join(posix.dirname(file), name), posix.normalize(name)].find((path) =>
        existsSync(posix.join(root, path)),
      );
      if (!included) continue;
      const [from, to] = partingFolders(file, included);
      if (from === to) continue;
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} includes ${included}`));
    }
  }
  return graph;
}

/**
 * Searches depth first, and returns each cycle as a list of folders that ends where it began.
 * @type {(graph: Graph) => string[][]}
 */
function findCycles(graph) {
  const cycles = [];
  const visited = new Set();
  /** @type {(folder: string, path: string[]) => void} */
  const visit = (folder, path) => {
    if (path.includes(folder)) cycles.push([...path.slice(path.indexOf(folder)), folder]);
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const next of graph.get(folder)?.keys() ?? []) visit(next, [...path, folder]);
  };
  for (const folder of graph.keys()) visit(folder, []);
  return cycles;
}

const graph = readGraph(process.argv[2]);
for (const cycle of findCycles(graph)) {
  console.error(`These folders include each other: ${cycle.join(" -> ")}`);
  for (let i = 1; i < cycle.length; i++)
    console.error(`  ${graph.get(cycle[i - 1]).get(cycle[i])}`);
  process.exitCode = 1;
}
