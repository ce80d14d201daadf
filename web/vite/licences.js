import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const TOOLS = new Set(["sirv", "vite"]);

/** The licences of the npm packages that the site carries, and of those that they need. */
export function licencesOf(root) {
  const folderOf = (name) => join(root, "node_modules", name);
  const needsOf = (folder) =>
    Object.keys(JSON.parse(readFileSync(join(folder, "package.json"))).dependencies ?? {});
  const names = new Set(needsOf(root).filter((name) => !TOOLS.has(name)));
  for (const name of names)
    for (const need of needsOf(folderOf(name))) if (existsSync(folderOf(need))) names.add(need);

  const texts = [...names].sort().flatMap((name) => {
    const file = readdirSync(folderOf(name)).find((entry) => /^licen[cs]e/i.test(entry));
    return file ? [`${name}\n\n${readFileSync(join(folderOf(name), file), "utf8")}`] : [];
  });
  return [`Gridbox\n\n${readFileSync(join(root, "LICENSE"), "utf8")}`, ...texts].join(
    `\n${"-".repeat(80)}\n`,
  );
}
