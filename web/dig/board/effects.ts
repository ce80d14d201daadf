import type { Event } from "@core/dig";
import { t } from "../../shell/messages";
import { prefersReducedMotion, throwConfetti } from "../../shell/motion";
import { brief } from "../numbers";
import { jump } from "../round/rises";
import "./effects.css";
import { tileElement } from "./input";

const FALL_MS = 420;

/** Starts the animation for an event. It must be called before the board is redrawn. */
export function animate(grid: HTMLElement, event: Event, total: number): void {
  if (prefersReducedMotion()) return;
  if (event.kind === "deal") {
    grid.animate(
      { opacity: [0, 1], translate: ["0 6%", "0 0"] },
      { duration: 260, easing: "ease-out" },
    );
  }
  if (event.kind === "triumph") throwConfetti(["#ffc53d", "#e8920c", "#fff6cf", "#8fe9f2"]);

  const tile = tileElement(grid, event.tile);
  if (!tile) return;
  if (event.digs)
    announce(
      tile,
      t(event.digs > 0 ? "dig.digs.gained" : "dig.digs.lost", { digs: Math.abs(event.digs) }),
      "gain digs",
    );
  switch (event.kind) {
    case "crack":
      tile.animate({ rotate: ["0deg", "-7deg", "5deg", "0deg"], scale: [0.88, 1] }, 160);
      throwChunks(tile, 4);
      break;
    case "burst":
      if (event.pebble > 0) collect(tile, event.pebble, total);
      throwChunks(tile, 10);
      break;
    case "drop":
      fall(grid, tile);
      break;
    case "flag":
      tile.animate({ scale: [1.25, 1] }, 180);
      break;
    case "gas":
    case "water":
    case "caveIn":
    case "blast":
      erupt(grid, tile, event.kind);
      break;
    case "climb":
      grid.animate({ scale: [2, 1], opacity: [0, 1] }, { duration: FALL_MS, easing: "ease-out" });
      break;
    case "quota":
      document
        .querySelector(".stat.target, .stat.health")
        ?.animate({ scale: [1, 1.3, 1] }, { duration: 450, delay: 500 });
      break;
    case "help":
      // A tool that raises the multiplier jumps when that rise is shown.
      if (event.tool && event.multiplier === 0) jump(event.tool);
      if (event.pebble > 0) collect(tile, event.pebble, total);
      break;
    case "scan":
      play(spark(tile, "ping"), { scale: [0.3, 3.2], opacity: [1, 1, 0] }, 600);
  }
}

function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

/**
 * Adds a particle element over the middle of a tile. Its font size makes 1em equal to the tile's
 * width.
 */
function spark(tile: HTMLElement, kind: string): HTMLElement {
  const { x, y } = centreOf(tile);
  const element = document.createElement("span");
  element.className = `spark ${kind}`;
  element.setAttribute("aria-hidden", "true");
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    fontSize: `${tile.offsetWidth}px`,
  });
  document.body.append(element);
  return element;
}

/** Animates an element, and removes it afterwards. */
function play(
  element: Element,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: number | KeyframeAnimationOptions,
): Animation {
  const animation = element.animate(frames, timing);
  animation.addEventListener("finish", () => element.remove());
  return animation;
}

function throwChunks(tile: HTMLElement, count: number): void {
  const colors = getComputedStyle(tile);
  for (let i = 0; i < count; i++) {
    const chunk = spark(tile, "chunk");
    chunk.style.background = colors.getPropertyValue(["--face", "--edge", "--fleck"][i % 3] ?? "");
    const [across, up] = [between(-1.2, 1.2), between(0.3, 1.1)];
    const frames = [
      { translate: "0 0", scale: between(0.7, 1.5), easing: "ease-out" },
      { translate: `${across / 2}em ${-up}em`, opacity: 1, offset: 0.4, easing: "ease-in" },
      { translate: `${across}em 0.6em`, rotate: `${across}turn`, scale: 0.4, opacity: 0 },
    ];
    play(chunk, frames, between(380, 560));
  }
}

/** Shows a cloud in the hazard's colour coming out of the tile, and shakes the board. */
function erupt(grid: HTMLElement, tile: HTMLElement, kind: string): void {
  for (let i = 0; i < 12; i++) {
    const away = `${between(-1.6, 1.6)}em ${between(-1.6, 1.2)}em`;
    const frames = { translate: ["0 0", away], scale: [0.4, between(1, 2)], opacity: [0.9, 0] };
    play(spark(tile, `puff ${kind}`), frames, { duration: between(500, 900), easing: "ease-out" });
  }
  grid.parentElement?.animate({ translate: ["0 0", "-2% 1%", "2% -1%", "-1% 0", "0 0"] }, 320);
}

/** Shows a short text that floats up from the tile. */
function announce(tile: HTMLElement, text: string, kind: string): void {
  const label = spark(tile, kind);
  label.textContent = text;
  play(label, { translate: ["0 -0.2em", "0 -0.9em", "0 -1.1em"], opacity: [1, 1, 0] }, 900);
}

/** Shows pebbles that jump out of the tile and fly to the score. */
function collect(tile: HTMLElement, pebble: number, total: number): void {
  announce(tile, `+${brief(pebble)}`, "gain");

  const counter = document.querySelector(".stat.won .pebble-icon");
  if (!counter) return;
  const [from, to] = [centreOf(tile), centreOf(counter)];
  const count = Math.min(pebble, 3 + Math.round((30 * pebble) / total));
  for (let i = 0; i < count; i++) {
    const stone = spark(tile, "stone");
    stone.append(counter.cloneNode(true));
    const frames = [
      { translate: "0 0", scale: 0.4, easing: "ease-out" },
      {
        translate: `${between(-0.9, 0.9)}em ${between(-0.9, 0.5)}em`,
        scale: 1.2,
        offset: 0.3,
        easing: "ease-in",
      },
      { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale: 0.8 },
    ];
    play(stone, frames, { duration: 620, delay: 35 * i, fill: "backwards" }).addEventListener(
      "finish",
      () => counter.animate({ scale: [1.5, 1] }, 180),
    );
  }
}

/**
 * Animates a drop: the old layer zooms out from the hole and fades, while the new layer grows into
 * view.
 */
function fall(grid: HTMLElement, hole: HTMLElement): void {
  const transformOrigin = `${hole.offsetLeft + hole.offsetWidth / 2}px ${hole.offsetTop + hole.offsetHeight / 2}px`;
  const above = grid.cloneNode(true) as HTMLElement;
  above.inert = true;
  above.setAttribute("aria-hidden", "true");
  grid.after(above);
  const timing = { duration: FALL_MS, easing: "cubic-bezier(0.5, 0, 0.9, 0.6)" };
  const about = [transformOrigin, transformOrigin];
  play(above, { transformOrigin: about, scale: [1, 9], opacity: [1, 0.9, 0] }, timing);
  grid.animate({ transformOrigin: about, scale: [0.6, 1], opacity: [0.2, 1] }, timing);
  grid.parentElement?.animate(
    { translate: ["0 0", "0 2%", "0 -0.7%", "0 0"] },
    { duration: 220, delay: FALL_MS },
  );
}
