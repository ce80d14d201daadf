// Reads labelled pictures with `gridbox spill read`, and counts how many are sure and right.
// Usage: node bench/screenshot-accuracy.js FOLDER [ALTERED_FOLDER]
//
// NAME.txt in FOLDER is the board in the picture NAME, and a picture without one has no board.
// bench/alter-pictures.js makes ALTERED_FOLDER. GRIDBOX names another program to measure.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { CHANGES } from "./picture-changes.js";
import { printTable } from "./table.js";

const OUTCOMES = ["Sure and right", "Unsure", "Refused", "Sure and wrong"];
const program = process.env.GRIDBOX ?? "build/native/gridbox";
const folders = process.argv.slice(2);

/** A picture is sure if `solve` accepts it. That also works for a release without `--json`. */
function outcomeOf(picture, label) {
  const run = (...args) => spawnSync(program, ["spill", ...args, picture], { encoding: "utf8" });
  const { status, stdout } = run("read");
  if (status !== 0) return "Refused";
  if (run("solve", "--time-limit", "0").status !== 0) return "Unsure";
  // The cells of some sizes of board are printed with spaces between them.
  return stdout.replaceAll(" ", "") === label ? "Sure and right" : "Sure and wrong";
}

function groupOf(change, label) {
  if (!label) return "No board";
  if (!change) return "Clean";
  return CHANGES[change].readable ? "Altered, readable" : "Altered, partly hidden";
}

const groups = new Map();
for (const folder of folders) {
  for (const file of readdirSync(folder).filter((name) => /\.(png|jpe?g|gif|webp)$/.test(name))) {
    const [name, change] = file.split(".").slice(0, -1);
    const labelFile = `${folders[0]}/${name}.txt`;
    const label = existsSync(labelFile) ? readFileSync(labelFile, "utf8") : undefined;
    const outcome = outcomeOf(`${folder}/${file}`, label);
    if (outcome === "Sure and wrong") console.error(`${file} is sure and wrong`);
    const group = groupOf(change, label);
    groups.set(group, [...(groups.get(group) ?? []), outcome]);
  }
}
printTable(
  ["Pictures", "Count", ...OUTCOMES],
  [...groups].map(([group, outcomes]) => [
    group,
    outcomes.length,
    ...OUTCOMES.map((outcome) => outcomes.filter((one) => one === outcome).length),
  ]),
);
