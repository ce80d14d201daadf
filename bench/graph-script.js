// Times `gridbox graph run` on scripts that place a farm, connect it and wait, many times over.
// Usage: node bench/graph-script.js    (needs GNU time)
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "../tests/support.js";
import { measure, printTable } from "./table.js";

const COUNTS = [2_000, 20_000, 200_000];
const FARMS_PER_ROW = 150;

/** The farms stand in rows. Each is paid for by the one to its left, or else by the one above. */
function scriptFor(farms, spacing) {
  const tile = (i) => `${spacing * (i % FARMS_PER_ROW)} ${spacing * Math.floor(i / FARMS_PER_ROW)}`;
  const lines = [];
  for (let i = 1; i <= farms; i++) {
    const sender = i % FARMS_PER_ROW === 0 ? i - FARMS_PER_ROW : i - 1;
    lines.push(`place farm ${tile(i)}`, `connect ${tile(sender)} ${tile(i)}`, "tick 6");
  }
  return lines.join("\n");
}

const folder = mkdtempSync(join(tmpdir(), "gridbox-"));
const file = join(folder, "script.txt");
const rows = [4, 1].map((spacing) => [
  spacing,
  ...COUNTS.map((farms) => {
    writeFileSync(file, scriptFor(farms, spacing));
    const { seconds } = measure([fromRoot("build/native/gridbox"), "graph", "run", file]);
    return `${seconds.toPrecision(2)} s`;
  }),
]);
rmSync(folder, { recursive: true });
printTable(["Tiles apart", ...COUNTS.map((farms) => `${farms.toLocaleString("en")} farms`)], rows);
