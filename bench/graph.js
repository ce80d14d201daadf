// Times GraphGame's core on the lattice and the starved scene, as WebAssembly and natively.
// Usage: node bench/graph.js    (needs Node 20 and GNU time)
import { benchCommand } from "./graph-program.js";
import { measure, printTable } from "./table.js";

const SCENES = ["lattice", "starved"];
const ms = (value) => (value === undefined ? "" : `${Number(value.toPrecision(2))} ms`);

function run(...task) {
  const { output, megabytes } = measure(benchCommand(...task));
  return { ...JSON.parse(output), megabytes };
}

const rows = [];
for (const [host, farms] of [
  ["wasm", 1e4],
  ["native", 1e3],
  ["native", 1e6],
]) {
  for (const scene of SCENES) {
    const times = run(host, "time", scene, farms);
    rows.push([
      `${host}, ${farms.toLocaleString("en")}, ${scene}`,
      ...["build", "stepwise", "tick", "query", "place", "delete", "deleteAgain"].map((step) =>
        ms(times[step]),
      ),
      host === "native" ? `${times.megabytes.toFixed(0)} MB` : "",
    ]);
  }
}
printTable(
  [
    "Farms",
    "Build",
    "Build singly",
    "Tick",
    "Query",
    "Place",
    "Delete",
    "Delete again",
    "Peak memory",
  ],
  rows,
);

printTable(
  ["wasm", "Build", "24 hours away", "Longest slice"],
  [
    ["lattice", 1e5],
    ["starved", 1e5],
    ["unfed", 2e4],
    ["chain", 1e3],
    ["chain", 1e4],
    ["cascade", 1e5],
  ].map(([scene, farms]) => {
    const { build, away, longestSlice } = run("wasm", "away", scene, farms);
    return [`${farms.toLocaleString("en")}, ${scene}`, ms(build), ms(away), ms(longestSlice)];
  }),
);

printTable(
  ["wasm, 100,000 structs", "Connections into the beacon", "Maximum flow", "Diagnosis"],
  [...SCENES, "mesh", "tangle"].map((scene) => {
    const { why, inbound, most } = run("wasm", "why", scene, 1e5);
    return [scene, inbound, most.toFixed(2), ms(why)];
  }),
);
