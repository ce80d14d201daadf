// Writes the text of licences.txt: the terms of everything that the site carries.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** These build or serve the site, and are not part of it. */
const NPM_TOOLS = new Set(["@types/canvas-confetti", "sirv", "typescript", "vite"]);

/** The terms of the packages that come without a licence file. */
const UNFILED_LICENCES = {
  "@iconify-json/fluent-emoji-flat": `Fluent Emoji, copyright Microsoft Corporation
MIT, https://github.com/microsoft/fluentui-emoji/blob/main/LICENSE
`,
};

/**
 * What is compiled into the WebAssembly modules. The full notice comes from the Debian package that
 * the library was built from. On other systems the entry has only the licence's name and address.
 */
const COMPILED_LIBRARIES = [
  {
    name: "Boost (Beast, Describe and Mp11)",
    licence: "Boost Software License 1.0, https://www.boost.org/LICENSE_1_0.txt",
    // Its package lists 2 MB of authors, and this licence asks for no notice in compiled code.
  },
  {
    name: "Emscripten's runtime and musl, inside QuickJS's module",
    licence: "MIT, https://github.com/emscripten-core/emscripten/blob/main/LICENSE",
  },
  {
    name: "LLVM's libc++, libc++abi and compiler-rt",
    licence: "Apache 2.0 with LLVM Exceptions, https://llvm.org/LICENSE.txt",
    debianPackage: "libc++-19-dev-wasm32",
  },
  {
    name: "nlohmann/json",
    licence: "MIT, https://github.com/nlohmann/json/blob/develop/LICENSE.MIT",
    debianPackage: "nlohmann-json3-dev",
  },
  {
    name: "utf8cpp",
    licence: "Boost Software License 1.0, https://www.boost.org/LICENSE_1_0.txt",
    debianPackage: "libutfcpp-dev",
  },
  {
    name: "wasi-libc, with musl, cloudlibc and dlmalloc",
    licence: "MIT and others, https://github.com/WebAssembly/wasi-libc/blob/main/LICENSE",
    debianPackage: "wasi-libc",
  },
];

const read = (...parts) => readFileSync(join(...parts), "utf8");

/** The packages that the site imports, and those that they need in turn. */
function npmSections(root) {
  const folderOf = (name) => join(root, "node_modules", name);
  const needsOf = (folder) =>
    Object.keys(JSON.parse(read(folder, "package.json")).dependencies ?? {});
  const names = new Set(needsOf(root).filter((name) => !NPM_TOOLS.has(name)));
  for (const name of names)
    for (const need of needsOf(folderOf(name))) if (existsSync(folderOf(need))) names.add(need);

  return [...names].sort().map((name) => {
    const file = readdirSync(folderOf(name)).find((entry) => /^licen[cs]e/i.test(entry));
    const notice = file ? read(folderOf(name), file) : UNFILED_LICENCES[name];
    if (!notice) throw new Error(`the npm package ${name} has no licence file for licences.txt`);
    return `${name}\n\n${notice}`;
  });
}

function compiledSections() {
  const sections = COMPILED_LIBRARIES.map(({ name, licence, debianPackage }) => {
    const file = `/usr/share/doc/${debianPackage}/copyright`;
    const notice = debianPackage && existsSync(file) ? `\n${read(file)}` : "";
    return `${name}\n\n${licence}\n${notice}`;
  });
  // Debian's notices do not repeat the common licences, but give the path of a shared copy.
  const cited = new Set(sections.join().match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g));
  return [...sections, ...[...cited].map((path) => `${path}\n\n${read(path)}`)];
}

/** @param {string} root The top of the checkout. */
export function licencesOf(root) {
  const sections = [
    `Gridbox\n\n${read(root, "LICENSE")}`,
    ...npmSections(root),
    ...compiledSections(),
  ];
  return sections.join(`\n${"-".repeat(80)}\n`);
}
