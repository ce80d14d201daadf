// Writes NAME.CHANGE.EXT for every labelled picture in a folder and every change in
// picture-changes.js. A picture is labelled by NAME.txt, which holds the board's rows, and NAME.json,
// whose `box` is the board's left, top, width and height in pixels. It needs ImageMagick.
// Usage: node bench/alter-pictures.js SOURCE_FOLDER TARGET_FOLDER [SEED]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { CHANGES, MOST_PIXELS } from "./picture-changes.js";

const [source, target, seed = "1"] = process.argv.slice(2);
if (!target) {
  console.error("Usage: node bench/alter-pictures.js SOURCE_FOLDER TARGET_FOLDER [SEED]");
  process.exit(2);
}

const convert = (options, input) =>
  execFileSync("convert", options.flat(Infinity).map(String), { input, maxBuffer: Infinity });

/** Each output has its own numbers, so a new picture or change leaves the others as they were. */
function betweenFor(output) {
  let count = 0;
  return (low, high) => {
    const hash = createHash("sha1").update(`${seed} ${output} ${count++}`).digest();
    return low + ((high - low) * hash.readUInt32BE()) / 2 ** 32;
  };
}

/** Gives the first frame on white, shrunk to MOST_PIXELS if it is larger, and where its board is. */
function load(file, label) {
  const frame = [`${file}[0]`, "+repage", "-background", "white", "-flatten"];
  const fullWidth = Number(convert([frame, "-format", "%w", "info:"]));
  const pixels = convert([frame, "-resize", `${MOST_PIXELS}@>`, "-strip", "-depth", 8, "ppm:-"]);
  const [, width, height] = pixels.toString("latin1", 0, 20).split(/\s/).map(Number);
  const rows = readFileSync(`${label}.txt`, "utf8").trim().split(/\s+/);
  const { box } = JSON.parse(readFileSync(`${label}.json`, "utf8"));
  const [left, top, across, down] = box.map((length) => (length * width) / fullWidth);
  const size = { columns: rows[0].length, rows: rows.length };
  return { pixels, width, height, board: { left, top, width: across, height: down, ...size } };
}

mkdirSync(target, { recursive: true });
for (const file of readdirSync(source).sort()) {
  const { name, ext } = parse(file);
  const label = join(source, name);
  if (!/^\.(png|jpe?g|gif|webp)$/i.test(ext)) continue;
  if (!existsSync(`${label}.txt`) || !existsSync(`${label}.json`)) continue;
  const picture = load(resolve(source, file), label);
  for (const [change, { extension, options }] of Object.entries(CHANGES)) {
    const output = `${name}.${change}.${extension}`;
    // For a PNG, the quality only chooses a quick compression.
    const quality = ["-quality", extension === "png" ? 30 : 88];
    const steps = options(picture, betweenFor(output));
    convert(["ppm:-", quality, steps, "-depth", 8, resolve(target, output)], picture.pixels);
  }
  console.log(name);
}
