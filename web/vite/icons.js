import { readFileSync } from "node:fs";

const INDEX = /\/lucide-preact\.mjs$/;
const ICON = /\/lucide-preact\/.*\/icons\/([^/]+)$/;

/**
 * Returns a test for the icons that some entry modules do not need at first. Every icon is imported
 * through the library's index, so the bundler would put them all in the chunk that has that index.
 * `graph` is what Rollup passes to `manualChunks`.
 */
export function iconsNotNeededBy(entries, graph) {
  const modules = new Set(entries);
  const names = new Set();
  for (const path of modules) {
    const { code, importedIds } = graph.getModuleInfo(path);
    const list = /import \{([^}]*)\} from "lucide-preact"/.exec(code)?.[1] ?? "";
    for (const item of list.split(",")) names.add(item.trim().split(" ")[0]);
    for (const other of importedIds) if (!other.includes("/node_modules/")) modules.add(other);
  }

  const index = [...graph.getModuleIds()].find((path) => INDEX.test(path));
  const exports = readFileSync(index, "utf8").matchAll(/export \{(.*)\} from '\.\/icons\/(.*)'/g);
  const needed = [...exports]
    .filter(([, list]) => list.match(/\w+/g).some((name) => names.has(name)))
    .map(([, , file]) => file);
  return (path) => ICON.test(path) && !needed.includes(ICON.exec(path)[1]);
}
