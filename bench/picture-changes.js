// The changes that bench/alter-pictures.js makes to a picture of a board. After a `readable` one a
// person can still read every square, so the reader should be sure and right. After any other it
// need only be right or unsure.
//
// `options(picture, between)` gives ImageMagick's options. The picture has a `width`, a `height` and
// a `board`, and `between(low, high)` draws a seeded random number.

export const MOST_PIXELS = 2e6;

const { round, min, max, hypot, cos, sin } = Math;
const pick = (between, items) => items[Math.floor(between(0, items.length))];
const rgb = (between, ...ranges) => `rgb(${ranges.map((range) => round(between(...range)))})`;
const pitchOf = (board) => min(board.width / board.columns, board.height / board.rows);
const tiltOf = (between) => pick(between, [-1, 1]) * between(2, 15);
const deskOf = (between) => rgb(between, [110, 170], [80, 110], [50, 80]);
const draw = (fill, shape) => ["-fill", fill, "-draw", shape];

/** A point on the board, from shares of its width and height. */
const at = (board, x, y) => [board.left + x * board.width, board.top + y * board.height];

function crop({ width, height }, left, top, right, bottom) {
  const [x, y] = [round(max(0, left)), round(max(0, top))];
  const size = `${round(min(width, right)) - x}x${round(min(height, bottom)) - y}`;
  return ["-crop", `${size}+${x}+${y}`, "+repage"];
}

/** Blends in a smooth grey layer, given as a formula of xx and yy, the shares of the board. */
function light({ width, height, board }, blend, formula) {
  const x = `((i+0.5)/w*${width}-${board.left})/${board.width}`;
  const y = `((j+0.5)/h*${height}-${board.top})/${board.height}`;
  const layer = ["-size", "128x128", "xc:", "-fx", `xx=${x};yy=${y};${formula}`];
  const stretch = ["-filter", "triangle", "-resize", `${width}x${height}!`];
  return ["(", ...layer, ...stretch, ")", "-compose", blend, "-composite"];
}

/** The distance from the board's middle along a random direction, as a formula for `light`. */
function along(between) {
  const angle = between(0, 2 * Math.PI);
  return `((xx-0.5)*(${cos(angle).toFixed(3)})+(yy-0.5)*(${sin(angle).toFixed(3)}))`;
}

/** Turns the whole picture by `degrees`, and draws one side about `lean` smaller than the other. */
function warp({ width, height }, between, degrees, lean, surround) {
  const [turn, away] = [(degrees * Math.PI) / 180, between(0, 2 * Math.PI)];
  const corners = [0, 1, 2, 3].map((n) => [(n % 2) * width, (n >> 1) * height]);
  const moved = corners.map(([left, top]) => {
    const [x, y] = [left - width / 2, top - height / 2];
    const depth = 1 + lean * ((x / width) * cos(away) + (y / height) * sin(away));
    return [(x * cos(turn) - y * sin(turn)) / depth, (x * sin(turn) + y * cos(turn)) / depth];
  });
  const margin = between(0.02, 0.08) * min(width, height);
  const low = [0, 1].map((axis) => min(...moved.map((point) => point[axis])) - margin);
  const size = [0, 1].map((axis) => max(...moved.map((point) => point[axis])) + margin - low[axis]);
  const scale = min(1, Math.sqrt(MOST_PIXELS / size[0] / size[1]));
  const pairs = moved.map(([x, y], n) => [corners[n], (x - low[0]) * scale, (y - low[1]) * scale]);
  return [
    ["-virtual-pixel", "background", "-background", surround, "-filter", "point"],
    ["-define", `distort:viewport=${round(size[0] * scale)}x${round(size[1] * scale)}+0+0`],
    ["-distort", "Perspective", pairs.join(" "), "+repage", "-virtual-pixel", "edge"],
  ];
}

export const CHANGES = {
  cropped: {
    readable: true,
    extension: "png",
    options(picture, between) {
      const { board } = picture;
      const edges = [0, 0, picture.width, picture.height];
      const lost = (count) => between(0.15, 0.65) / count;
      const cuts = [
        ...at(board, lost(board.columns), lost(board.rows)),
        ...at(board, 1 - lost(board.columns), 1 - lost(board.rows)),
      ];
      const first = pick(between, [0, 1, 2, 3]);
      const second = (first + pick(between, [0, 0, 0, 1, 2, 3])) % 4;
      for (const edge of [first, second]) edges[edge] = cuts[edge];
      return crop(picture, ...edges);
    },
  },
  "cropped-tight": {
    readable: true,
    extension: "png",
    options(picture, between) {
      const edges = [...at(picture.board, 0, 0), ...at(picture.board, 1, 1)];
      return crop(picture, ...edges.map((edge) => edge + between(-3, 3)));
    },
  },
  highlighted: {
    readable: true,
    extension: "png",
    options({ board }, between) {
      const [x, y] = [board.columns, board.rows].map((count) => Math.floor(between(0, count)));
      const corner = (step) => at(board, (x + step) / board.columns, (y + step) / board.rows);
      const square = `rectangle ${corner(0)} ${corner(1).map((edge) => edge - 1)}`;
      if (between(0, 1) < 0.5) return draw(`rgba(255,255,255,${between(0.12, 0.3)})`, square);
      const line = max(1, pitchOf(board) * between(0.05, 0.12));
      const colour = pick(between, ["white", "black"]);
      return ["-stroke", colour, "-strokewidth", line, draw("none", square)];
    },
  },
  gloss: {
    readable: true,
    extension: "jpg",
    options(picture, between) {
      const distance = `(${along(between)}+${between(0, 0.3)})/${between(0.08, 0.25)}`;
      return light(picture, "screen", `dd=${distance};${between(0.15, 0.4)}*exp(-dd*dd)`);
    },
  },
  vignette: {
    readable: true,
    extension: "jpg",
    options(picture, between) {
      const { width, height, board } = picture;
      const [x, y] = [width / 2 - board.left, height / 2 - board.top];
      const distance = `hypot(xx*${board.width}-(${x}),yy*${board.height}-(${y}))`;
      const share = `${distance}/${hypot(width, height) / 2}`;
      return light(picture, "multiply", `dd=${share};1-${between(0.25, 0.55)}*dd*dd`);
    },
  },
  dithered: {
    readable: true,
    extension: "png",
    options: (_, between) =>
      pick(between, [
        ["-dither", "FloydSteinberg", "-remap", "netscape:"],
        ["-ordered-dither", `o4x4,${pick(between, [4, 5, 6])}`],
      ]),
  },
  jpeg: {
    readable: true,
    extension: "jpg",
    options: (_, between) => ["-quality", round(between(25, 50))],
  },
  scaled: {
    readable: true,
    extension: "png",
    options({ width, height, board }, between) {
      const most = min(1.6, Math.sqrt(MOST_PIXELS / width / height));
      const least = min(most, max(0.35, 10 / pitchOf(board)));
      const filter = pick(between, ["point", "triangle", "lanczos"]);
      return ["-filter", filter, "-resize", `${100 * between(least, most)}%`];
    },
  },
  blurred: {
    readable: true,
    extension: "jpg",
    options: ({ board }, between) => ["-blur", `0x${pitchOf(board) * between(0.03, 0.1)}`],
  },
  tilted: {
    readable: true,
    extension: "jpg",
    options: (picture, between) =>
      warp(picture, between, tiltOf(between), 0, pick(between, ["white", "black", "gray"])),
  },
  perspective: {
    readable: true,
    extension: "jpg",
    options: (picture, between) =>
      warp(picture, between, 0, between(0.1, 0.3), pick(between, ["white", "black", "gray"])),
  },
  photo: {
    readable: true,
    extension: "jpg",
    options: (picture, between) => [
      ["+level", `${between(3, 10)}%,100%`],
      light(picture, "multiply", `max(0.5,0.85+${between(0.1, 0.28)}*${along(between)})`),
      warp(picture, between, tiltOf(between), between(0.05, 0.25), deskOf(between)),
      ["+level-colors", `black,${rgb(between, [215, 255], [230, 255], [205, 255])}`],
      ["-blur", `0x${max(0.6, pitchOf(picture.board) * between(0.015, 0.04))}`],
      ["-seed", round(between(1, 1e6)), "-attenuate", between(0.2, 0.5), "+noise", "Gaussian"],
    ],
  },
  banner: {
    readable: false,
    extension: "jpg",
    options({ width, board }, between) {
      const tall = board.height * between(0.12, 0.25);
      const top = board.top + pick(between, [-0.3 * tall, between(0, board.height - tall)]);
      const bar = (left, upper, right, lower) => {
        const corners = [left * width, top + upper * tall, right * width, top + lower * tall];
        return `roundrectangle ${corners} ${[1, 1].fill(0.2 * (lower - upper) * tall)}`;
      };
      return [
        draw(pick(between, ["#f2f2f4", "#2c2c30"]), bar(0.02, 0, 0.98, 1)),
        draw("#34c759", bar(0.06, 0.25, 0.15, 0.75)),
        draw("#85858a", `${bar(0.2, 0.28, 0.5, 0.4)} ${bar(0.2, 0.58, 0.85, 0.7)}`),
      ];
    },
  },
  finger: {
    readable: false,
    extension: "jpg",
    options({ width, height, board }, between) {
      const tip = at(board, between(0.3, 0.9), between(0.6, 0.9));
      const hand = [tip[0] + between(-0.3, 0.8) * width, tip[1] + height];
      const skin = pick(between, ["#e8b796", "#c68a62", "#8a5a3c"]);
      const thickness = between(0.12, 0.2) * min(board.width, board.height);
      const line = `stroke-linecap round path 'M ${tip} L ${hand}'`;
      return ["-stroke", skin, "-strokewidth", thickness, draw("none", line)];
    },
  },
  "touch-dot": {
    readable: false,
    extension: "jpg",
    options({ board }, between) {
      const [x, y] = at(board, between(0.05, 0.95), between(0.05, 0.95));
      const circle = `circle ${x},${y} ${x + pitchOf(board) * between(0.4, 1)},${y}`;
      return ["-stroke", "gray", draw(`rgba(235,235,235,${between(0.45, 0.85)})`, circle)];
    },
  },
  grey: {
    readable: false,
    extension: "png",
    options: (_, between) => ["-grayscale", pick(between, ["Rec601Luma", "Rec709Luma"])],
  },
  tiny: {
    readable: false,
    extension: "jpg",
    options: ({ board }, between) => ["-resize", `${(100 * between(4, 7)) / pitchOf(board)}%`],
  },
};
