// Plays Duel's strengths against each other, or makes its lists of fair seeds again.
// Usage: node bench/duel.js strengths | seeds
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fromRoot } from "../tests/support.js";
import { printTable } from "./table.js";

const STRENGTHS = ["Beginner", "Easy", "Medium", "Hard", "Perfect"];
const MATCH_BOARDS = { small: 1000, standard: 500, large: 50 };
const FAIR_SEEDS = { Small: 1000, Standard: 1000, Large: 100 };

/** @type {(...args: (string | number)[]) => string} */
function bench(...args) {
  const program = fromRoot("build/native/bench/duel_bench");
  return execFileSync(program, args.map(String), { encoding: "utf8" }).trim();
}

/** @type {(line: string) => string} */
function describeMatch(line) {
  const [wins, draws, losses] = line.split(" ").map(Number);
  const share = (100 * (wins + draws / 2)) / (wins + draws + losses);
  return `${share.toFixed(0)}% (${wins}, ${draws}, ${losses})`;
}

function printStrengths() {
  const sizes = Object.entries(MATCH_BOARDS);
  const columns = sizes.map(([size, boards]) => bench("strengths", size, boards).split("\n"));
  printTable(
    ["Match", ...sizes.map(([size, boards]) => `${boards} ${size} boards`)],
    STRENGTHS.slice(1).map((name, i) => [
      `${name} against ${STRENGTHS[i]}`,
      ...columns.map((lines) => describeMatch(lines[i])),
    ]),
  );
}

function writeSeeds() {
  const lists = Object.entries(FAIR_SEEDS).map(([size, count]) => {
    const lines = bench("seeds", size.toLowerCase(), count).match(/.{1,92}/g);
    return `inline constexpr std::string_view k${size}Seeds =\n    "${lines.join('"\n    "')}";\n`;
  });
  writeFileSync(
    fromRoot("core/spill/duel/fair_seeds.hpp"),
    `#pragma once

// The seeds of fair boards, written by \`node bench/duel.js seeds\`. The small and standard boards
// are proved draws. The large ones only look even to the page's search.
//
// Each list is packed numbers: the count of seeds, then the gap from each seed to the next, from 0.

#include <string_view>

namespace gridbox::spill::duel {

${lists.join("\n")}
}  // namespace gridbox::spill::duel
`,
  );
}

const task = { strengths: printStrengths, seeds: writeSeeds }[process.argv[2]];
if (!task) throw new Error("usage: node bench/duel.js strengths | seeds");
execFileSync("cmake", ["--build", fromRoot("build/native"), "--target", "duel_bench"]);
task();
