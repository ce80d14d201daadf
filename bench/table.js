import { cpus } from "node:os";

/** Prints a Markdown table, and the processor that it was measured on. */
export function printTable(heads, rows) {
  for (const row of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log(`\n${cpus()[0].model}, ${cpus().length} cores`);
}

export function percentile(values, fraction) {
  return [...values].sort((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}
