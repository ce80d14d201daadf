import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { copySources } from "../checkout.js";
import { fromRoot } from "../support.js";

const scratch = mkdtempSync(join(tmpdir(), "gridbox-install-"));
after(() => rmSync(scratch, { recursive: true }));

const sh = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

// Both are moved after they are made, as nothing may depend on where they were meant to go.
const prefix = join(scratch, "prefix");
sh("cmake", ["--install", fromRoot("build/native"), "--prefix", prefix]);
sh(fromRoot("scripts/package"), []);
const packages = fromRoot("build/packages");
const deb = join(
  packages,
  readdirSync(packages).find((name) => name.endsWith(".deb")),
);
const unpacked = join(scratch, "deb");
sh("dpkg-deb", ["--extract", deb, unpacked]);

function buildConsumer(name, ...flags) {
  const build = join(scratch, name);
  const source = fromRoot("tests/install/consumer");
  sh("cmake", ["-S", source, "-B", build, "-GNinja", "-DCMAKE_CXX_COMPILER=g++", ...flags]);
  assert.doesNotMatch(sh("cmake", ["--build", build]), /warning:/);
  assert.equal(sh(join(build, "consumer")), "1 2 7 is optimal\n");
  return readFileSync(join(build, "CMakeCache.txt"), "utf8");
}

test("an install and the .deb hold the program, its man page, its completion and the site", () => {
  for (const root of [prefix, join(unpacked, "usr")]) {
    for (const file of [
      "bin/gridbox",
      "share/man/man1/gridbox.1",
      "share/bash-completion/completions/gridbox",
      "share/zsh/vendor-completions/_gridbox",
      "share/fish/vendor_completions.d/gridbox.fish",
      "share/gridbox/site/index.html",
      "include/gridbox/solver.hpp",
    ]) {
      assert.ok(existsSync(join(root, file)), join(root, file));
    }
  }
  assert.match(sh("dpkg-deb", ["--field", deb, "Depends"]), /libcpp-httplib/);
  assert.match(
    readFileSync(join(prefix, "share/man/man1/gridbox.1"), "utf8"),
    /gridbox spill solve".*time\\-limit/s,
  );
});

test("bash completes commands, options and their choices", () => {
  const complete = (line) => {
    const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gridbox; echo "\${COMPREPLY[*]}"`;
    return sh("bash", [
      "-c",
      script,
      join(prefix, "share/bash-completion/completions/gridbox"),
      ...line.split(" "),
    ]).trim();
  };
  assert.equal(complete("gridbox s"), "spill save serve");
  assert.equal(complete("gridbox spill ve"), "verify");
  assert.equal(complete("gridbox spill solve a.txt --t"), "--threads --time-limit");
  assert.equal(complete("gridbox spill solve --start top"), "top-left top-right");
  assert.equal(complete("gridbox spill solve boa"), "");
});

test("gridbox serve serves the installed site on loopback, with no Node in reach", async (t) => {
  const program = join(unpacked, "usr/bin/gridbox");
  const server = spawn(program, ["serve", "--port", "0"], { env: {}, cwd: scratch });
  t.after(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));

  assert.match(await (await fetch(url)).text(), /<title>Gridbox/);
  const wasm = readdirSync(fromRoot("build/site/assets")).find((name) => name.endsWith(".wasm"));
  const module = await fetch(`${url}assets/${wasm}`);
  assert.equal(module.headers.get("content-type"), "application/wasm");
  assert.ok(WebAssembly.validate(await module.arrayBuffer()));
  assert.equal((await fetch(`${url}..%2f..%2fman/man1/gridbox.1`)).status, 404);

  const listening = new RegExp(
    `(\\w+):${Number(port).toString(16).padStart(4, "0")} 0+:0000 0A`,
    "i",
  );
  assert.equal(listening.exec(readFileSync("/proc/net/tcp", "utf8"))[1], "0100007F");
  const second = spawnSync(program, ["serve", "--port", port], { encoding: "utf8", timeout: 5000 });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /in use; choose another with --port/);
});

test("the zip is the site, with its page at the top", () => {
  const names = sh("cmake", ["-E", "tar", "tf", join(packages, "gridbox-site.zip")])
    .trim()
    .split("\n");
  const assets = readdirSync(fromRoot("build/site/assets")).filter((name) => !name.endsWith(".gz"));
  for (const name of [
    "index.html",
    "service-worker.js",
    ...assets.map((asset) => `assets/${asset}`),
  ]) {
    assert.ok(names.includes(name), name);
  }
});

test("a small program finds the installed solver, and builds with g++", () => {
  buildConsumer("found", `-DCMAKE_PREFIX_PATH=${prefix}`);
});

test("it also builds through FetchContent, without looking for any other library or tool", () => {
  const origin = join(scratch, "origin");
  copySources(origin);
  const git = (...args) =>
    sh("git", ["-c", "user.name=test", "-c", "user.email=test@localhost", ...args], {
      cwd: origin,
    });
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message=Copy");

  const cache = buildConsumer("fetched", `-DGRIDBOX_URL=file://${origin}`);
  assert.doesNotMatch(cache, /NLOHMANN|CLI11|fmt_DIR|HTTPLIB|wasi/i);
});
