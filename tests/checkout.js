import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "./support.js";

/** Copies the project's files into a folder, with any changes that are not committed. */
export function copySources(folder) {
  const listed = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    {
      cwd: fromRoot(""),
      encoding: "utf8",
    },
  );
  for (const path of listed.split("\0").filter((name) => name && existsSync(fromRoot(name))))
    cpSync(fromRoot(path), join(folder, path));
}

/** The same, and links what set-up installed, so that the copy can be built at once. */
export function copyCheckout(folder) {
  copySources(folder);
  mkdirSync(join(folder, "build"));
  for (const path of ["node_modules", "build/boost"].filter((name) => existsSync(fromRoot(name))))
    symlinkSync(fromRoot(path), join(folder, path));
}
