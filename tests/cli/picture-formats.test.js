import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox } from "../support.js";

const fixture = (name) => readFileSync(fromRoot(`tests/fixtures/picture-formats/${name}`));

/** Standard input has no name, so only the content can show that it is a picture. */
const spill = (command, input) => gridbox(["spill", command, "-"], { input });

function assertRefused(input, cause) {
  for (const command of ["read", "solve"]) {
    const { status, stdout, stderr } = spill(command, input);
    assert.deepEqual([status, stdout], [1, ""], String(cause));
    assert.match(stderr, cause);
  }
}

for (const name of [
  "board.gif",
  "board.webp",
  "cmyk.jpg",
  "exif-rotated.jpg",
  "exif-rotated.png",
  "extra-bytes.jpg",
  "odd-scan-header.jpg",
]) {
  test(`${name} is read and solved, and half of it is refused`, () => {
    const bytes = fixture(name);
    const board = readFileSync(fromRoot("tests/fixtures/pictures/board.txt"), "utf8");
    assert.equal(spill("read", bytes).stdout, board);
    assert.match(spill("solve", bytes).stdout, /^board 1: 17 moves/);
    assertRefused(bytes.subarray(0, bytes.length / 2), /damaged \(the file ends too early\)/);
  });
}

test("a picture in another format is refused with that format's name", () => {
  for (const [name, start] of [
    ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    ["HEIF", "\0\0\0\x18ftypmif1\0\0\0\0mif1heic"],
    ["AVIF", "\0\0\0\x1cftypavif\0\0\0\0"],
    ["BMP", "BM\x36\x10\0\0\0\0\0\0\x36\0\0\0"],
    ["TIFF", "II*\0\x08\0\0\0"],
    ["JPEG XL", "\xff\x0a\xfa\x1f"],
    ["PDF", "%PDF-1.7\n"],
  ]) {
    const cause = new RegExp(`the ${name} format cannot be read; save it as PNG, JPEG, WebP`);
    assertRefused(Buffer.from(start, "latin1"), cause);
  }
});

test("a text board that begins like a signature is still text", () => {
  for (const board of ["BMRG\nGRBM\nMMBR", "GIF\nFIG", "RIFF\nFFIR"]) {
    assert.match(spill("solve", board).stderr, /\(grid format\)/);
  }
});

test("a GIF or a WebP of too many pixels is refused with its size", () => {
  const gif = fixture("small/plain.gif").fill(0xff, 6, 10);
  assertRefused(gif, /65535×65535, which is over the limit of 25 million pixels/);

  const webp = fixture("small/animated.webp");
  for (const offset of [24, 27]) webp.writeUIntLE(9999, offset, 3);
  assertRefused(webp, /10000×10000, which is over the limit of 25 million pixels/);
});
