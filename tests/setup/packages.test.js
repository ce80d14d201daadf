import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { System } from "./system.js";

const boost = (minor, fields) => ({
  name: `libboost1.${minor}-dev`,
  fields,
  files: { "usr/include/boost/version.hpp": `#define BOOST_VERSION 10${minor}00\n` },
});

/** Debian 12's default Boost, and software that stands on it. */
const WITH_OLD_BOOST = [
  boost(74),
  { name: "libboost-all-dev", fields: "Depends: libboost1.74-dev" },
  { name: "libcgal-dev", fields: "Depends: libboost1.74-dev" },
];
const NEWER_BOOSTS = [88, 81].map((minor) => boost(minor, "Conflicts: libboost1.74-dev"));

const privateBoost = (system) => join(system.checkout, "build/boost/include/boost/version.hpp");

function mustRun(system, commands) {
  const { status, stderr } = system.run(commands);
  assert.equal(status, 0, stderr);
  return stderr;
}

describe("set-up", { skip: spawnSync("apt-get", ["--version"]).error && "there is no apt" }, () => {
  test("all that ./play needs is installed beside libboost-all-dev, and nothing is removed", (t) => {
    // Every requirement counts as missing, as on a new machine.
    const setUp = "is_met() { false; }; need_npm_packages() { true; }; set_up build";
    const listed = new System(t, {}).run(`printf '%s\\n' "\${BUILD_NEEDS[@]%%:*}"`).stdout;
    const needed = listed.trim().split("\n");
    const tools = needed.filter((name) => !name.startsWith("libboost")).map((name) => ({ name }));
    const system = new System(t, {
      installed: WITH_OLD_BOOST,
      offered: [...tools, ...NEWER_BOOSTS],
    });
    const before = system.packages();

    mustRun(system, setUp);
    assert.ok(before.includes("libboost-all-dev 1") && needed.includes("cmake"));
    assert.deepEqual(
      system.packages().sort(),
      [...before, ...needed.map((name) => `${name} 1`)].sort(),
    );
    assert.match(readFileSync(privateBoost(system), "utf8"), /108100/);
    assert.equal(mustRun(system, "need_boost"), "");
  });

  test("a system's Boost that is new enough is used as it is", (t) => {
    const system = new System(t, { installed: [boost(83)], offered: NEWER_BOOSTS });
    assert.equal(mustRun(system, "need_boost"), "");
    assert.ok(!existsSync(privateBoost(system)));
  });

  test("a system with no Boost gets the headers, and no package", (t) => {
    const system = new System(t, { offered: [boost(74), boost(83)] });
    mustRun(system, "need_boost");
    assert.match(readFileSync(privateBoost(system), "utf8"), /108300/);
    assert.deepEqual(system.packages(), []);
  });

  test("a source with only an old Boost is an error", (t) => {
    const { status, stderr } = new System(t, { offered: [boost(74)] }).run("need_boost");
    assert.equal(status, 1);
    assert.match(stderr, /could not download Boost 1.81 or later/);
  });

  test("a package that conflicts stops the set-up, with apt's list of what it would remove", (t) => {
    const system = new System(t, { installed: WITH_OLD_BOOST, offered: NEWER_BOOSTS });
    const before = system.packages();
    const { status, stderr } = system.run("need_packages libboost1.81-dev:no-such-program");
    assert.equal(status, 1);
    assert.match(stderr, /will be REMOVED:\s+libboost-all-dev libboost1.74-dev libcgal-dev/);
    assert.match(stderr, /E: Packages need to be removed but remove is disabled/);
    assert.deepEqual(system.packages(), before);
  });

  test("nothing is downgraded, even where apt's own settings would allow it", (t) => {
    const system = new System(t, {
      installed: [{ name: "tool", version: "2" }],
      offered: [{ name: "tool", version: "1" }],
      aptSettings: 'APT::Get::allow-downgrades "true";',
    });
    const { status, stderr } = system.run("need_packages tool=1:no-such-program");
    assert.equal(status, 1);
    assert.match(stderr, /will be DOWNGRADED:\s+tool/);
    assert.deepEqual(system.packages(), ["tool 2"]);
  });

  test("a package that the source lacks is named in apt's own words", (t) => {
    const { status, stderr } = new System(t, {}).run("need_packages absent:no-such-program");
    assert.equal(status, 1);
    assert.match(stderr, /E: Unable to locate package absent/);
  });
});
