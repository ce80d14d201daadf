// A small Debian system in a temporary folder. The real apt-get and dpkg work on it, with a package
// source of its own, so the tests need no root, no network and nothing of this machine's packages.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fromRoot } from "../support.js";

function write(path, text, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, options);
}

/** A package is `{ name, version, fields, files }`. `fields` are more lines of its control file. */
export class System {
  constructor(context, { installed = [], offered = [], aptSettings = "" }) {
    this.folder = mkdtempSync(join(tmpdir(), "gridbox-system-"));
    context.after(() => rmSync(this.folder, { recursive: true }));
    this.root = join(this.folder, "root");
    this.checkout = join(this.folder, "checkout");
    this.dpkgOptions = [
      `--root=${this.root}`,
      `--log=${this.folder}/dpkg.log`,
      "--force-not-root",
      "--force-bad-path",
    ];
    this.setUpApt(aptSettings);
    this.offer(offered);
    if (installed.length > 0) {
      const files = installed.map((each) => this.pack(each).file);
      execFileSync("dpkg", [...this.dpkgOptions, "--install", ...files], { stdio: "pipe" });
    }
  }

  setUpApt(settings) {
    for (const name of ["etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/log/apt"])
      mkdirSync(join(this.root, name), { recursive: true });
    for (const name of ["var/cache/apt/archives", "var/lib/apt/lists"])
      mkdirSync(join(this.root, name, "partial"), { recursive: true });
    mkdirSync(this.checkout);
    write(join(this.root, "var/lib/dpkg/status"), "");
    write(
      join(this.root, "etc/apt/sources.list"),
      `deb [trusted=yes] copy:${this.folder}/source ./`,
    );
    write(
      join(this.folder, "apt.conf"),
      `Dir "${this.root}";
       Dir::State::status "${this.root}/var/lib/dpkg/status";
       APT::Sandbox::User "root";
       DPkg::Options { ${this.dpkgOptions.map((option) => `"${option}";`).join(" ")} };
       ${settings}`,
    );
    // The real sudo would drop APT_CONFIG, and so reach this machine's own packages.
    write(join(this.folder, "bin/sudo"), '#!/bin/sh\nexec "$@"\n', { mode: 0o755 });
  }

  pack({ name, version = "1", fields = "", files = {} }) {
    const tree = join(this.folder, "trees", `${name}_${version}`);
    const control = `Package: ${name}\nVersion: ${version}\nArchitecture: all\n${fields && `${fields}\n`}Maintainer: Gridbox\nDescription: A stand-in\n`;
    for (const [path, text] of Object.entries({ ...files, "DEBIAN/control": control }))
      write(join(tree, path), text);
    const file = join(this.folder, "source", `${name}_${version}_all.deb`);
    mkdirSync(dirname(file), { recursive: true });
    execFileSync("dpkg-deb", ["--nocheck", "-Zgzip", "--root-owner-group", "--build", tree, file]);
    return { file, control };
  }

  offer(packages) {
    const entries = packages.map((each) => {
      const { file, control } = this.pack(each);
      const hash = createHash("sha256").update(readFileSync(file)).digest("hex");
      const name = file.split("/").at(-1);
      return `${control}Filename: ./${name}\nSize: ${statSync(file).size}\nSHA256: ${hash}\n`;
    });
    write(join(this.folder, "source/Packages"), entries.join("\n"));
  }

  /** Runs shell commands on this system, in an empty checkout that has sourced the set-up script. */
  run(commands) {
    const script = `set -euo pipefail; source "$0"; INCLUDE_FOLDERS=("$1"); ${commands}`;
    const args = [
      "--norc",
      "-c",
      script,
      fromRoot("scripts/setup.sh"),
      join(this.root, "usr/include"),
    ];
    const env = {
      APT_CONFIG: join(this.folder, "apt.conf"),
      PATH: `${this.folder}/bin:${process.env.PATH}`,
      LC_ALL: "C",
    };
    return spawnSync("bash", args, { cwd: this.checkout, env, encoding: "utf8" });
  }

  /** Each installed package, as "name version". */
  packages() {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: these are dpkg-query's fields.
    const format = "--showformat=${Package} ${Version} ${db:Status-Status}\n";
    const admin = `--admindir=${this.root}/var/lib/dpkg`;
    const lines = execFileSync("dpkg-query", [admin, "--show", format], { encoding: "utf8" });
    return lines.match(/^\S+ \S+(?= installed$)/gm) ?? [];
  }
}
