import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../support.js";

const sections = readFileSync(fromRoot("build/site/licences.txt"), "utf8").split(/\n-{80}\n/);

function sectionOf(name) {
  const found = sections.find((text) => text.split("\n")[0].toLowerCase().includes(name));
  assert.ok(found, `licences.txt has no section for ${name}`);
  return found;
}

test("licences.txt covers every library that the WebAssembly build can include", () => {
  const headers = readdirSync(fromRoot("build/wasm/include"));
  assert.ok(headers.includes("nlohmann"));
  for (const name of [...headers, "wasi-libc", "libc++", "compiler-rt"])
    assert.match(sectionOf(name), /https:/);
});

test("it has the full notices from Debian's packages", {
  skip: !existsSync("/usr/share/doc/wasi-libc/copyright") && "the packages are not Debian's",
}, () => {
  assert.match(sectionOf("nlohmann"), /Niels Lohmann.*Permission is hereby granted/s);
  assert.match(sectionOf("wasi-libc"), /Rich Felker.*Permission is hereby granted/s);
  assert.match(sectionOf("apache-2.0"), /TERMS AND CONDITIONS FOR USE/);
});

test("it covers the npm packages, with those that they bring in", () => {
  for (const name of ["preact", "quickjs", "fredoka", "@lezer/common", "workbox-core"])
    assert.match(sectionOf(name), /copyright/i);
});
