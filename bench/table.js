import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

/** Runs a command under GNU time. */
export function measure(command) {
  const start = performance.now();
  const result = spawnSync("time", ["-f", "%M", ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (result.error) throw new Error("GNU time is missing (Debian's package: time)");
  if (result.status !== 0) throw new Error(`${command[0]} failed: ${result.stderr}`);
  const megabytes = Number(result.stderr.trim().split("\n").at(-1)) * 0.001024;
  return { output: result.stdout, seconds: (performance.now() - start) / 1000, megabytes };
}

/** Prints a Markdown table, and the processor that it was measured on. */
export function printTable(heads, rows) {
  for (const row of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log(`\n${cpus()[0].model}, ${cpus().length} cores`);
}

export function percentile(values, fraction) {
  return [...values].sort((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}
