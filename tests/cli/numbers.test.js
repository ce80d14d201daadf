import assert from "node:assert/strict";
import { test } from "node:test";
import { gridbox } from "../support.js";

/** Every option that takes a number, as its command's words and its flag, from the help texts. */
function numericOptions(command = []) {
  const help = gridbox([...command, "--help"]).stdout;
  const subcommands = help.split(/^subcommands:\n/im)[1]?.split("\n\n")[0] ?? "";
  const flags = help.matchAll(/^ +(--[a-z-]+) (?:N|SECONDS|MB|WxH|INT|UINT|FLOAT)\b/gm);
  return [
    ...[...flags].map(([, flag]) => [command, flag]),
    ...[...subcommands.matchAll(/^ {2}([a-z]+) /gm)].flatMap(([, name]) =>
      numericOptions([...command, name]),
    ),
  ];
}

test("every numeric option refuses what is not decimal, and says what it takes", () => {
  const options = numericOptions();
  assert.ok(options.length >= 40, `only ${options.length} options were found`);
  for (const [command, flag] of options) {
    for (const value of ["0x10", "1,5", "-1"]) {
      const { status, stderr } = gridbox([...command, `${flag}=${value}`], { input: "" });
      assert.equal(status, 2, `${command.join(" ")} ${flag}=${value}`);
      assert.match(stderr, new RegExp(`^gridbox: ${flag} must be .*from .*, not ${value}\n`));
    }
  }
});

test("a leading zero does not mean octal", () => {
  const solve = (threads) =>
    gridbox(["spill", "solve", "-", "--threads", threads], { input: "12" });
  assert.equal(solve("08").status, 0);
  assert.match(solve("01025").stderr, /--threads must be a whole number from 1 to 1024/);
  const calibrate = (boards) => gridbox(["spill", "calibrate", "--boards", boards]);
  assert.match(calibrate("0100001").stderr, /--boards must be a whole number from 1 to 100000/);
});

test("megabytes may have a fraction, but threads may not", () => {
  const solve = (...flags) => gridbox(["spill", "solve", "-", ...flags], { input: "12" });
  assert.match(solve("--memory-limit", "1.5").stdout, /^board 1: 1 move/);
  assert.match(solve("--threads", "1.5").stderr, /--threads must be a whole number .*, not 1\.5/);
});
