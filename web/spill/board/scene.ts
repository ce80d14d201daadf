import { clamp01, springOut } from "../../shell/motion";
import { INK, type Paint } from "../schemes";
import type { Tiles } from "../tiles";
import type { Dab, Frame } from "./painter";

/** The board at rest. */
export interface Picture {
  tiles: Tiles;
  paints: Paint[];
  symbols: boolean;
  hint?: number;
  /** Squares to point out, besides those that the hint would take. */
  ringed?: Set<number>;
  /** Draws the other squares small, so that the ringed ones stand out on a small board. */
  hasSpotlight?: boolean;
}

/** A picture that spreads through the flood from the start cell. */
interface Wave {
  picture: Picture;
  begins: number;
  msPerStep: number;
  ends: number;
  /** Paints the flood in another colour than its own. */
  tint?: string;
}

const ASIDE_SCALE = 0.55;
const CELL_MS = 130;
const RIPPLE_MS = 380;
const SLOWEST_STEP_MS = 26;
const SPLASH_SWEEP_MS = 620;
const SPLASH_POP_MS = 330;
/** Slow enough that no cell changes colour three times in a second. */
const VICTORY_WAVE_MS = 400;

/** What the board looks like at any instant. Ripples overlap, so none ever holds up a move. */
export class Scene {
  private waves: Wave[] = [];
  private splashBegins = Number.NEGATIVE_INFINITY;

  constructor(private picture: Picture) {
    this.cut(picture);
  }

  /** Shows a picture at once, and ends any animation. */
  cut(picture: Picture = this.picture): void {
    const past = Number.NEGATIVE_INFINITY;
    this.picture = picture;
    this.waves = [{ picture, begins: past, msPerStep: 0, ends: past }];
    this.splashBegins = past;
  }

  /** Changes the picture under whatever animation is running. */
  retouch(picture: Picture): void {
    for (const wave of this.waves) if (wave.picture === this.picture) wave.picture = picture;
    this.picture = picture;
  }

  splash(picture: Picture, now: number): void {
    this.cut(picture);
    this.splashBegins = now;
  }

  isSplashing(now: number): boolean {
    return now < this.splashBegins + SPLASH_SWEEP_MS + SPLASH_POP_MS;
  }

  ripple(picture: Picture, now: number): void {
    this.splashBegins = Number.NEGATIVE_INFINITY;
    this.picture = picture;
    this.waves = this.waves.filter((wave) => wave.begins <= now);
    this.addWave(now, RIPPLE_MS);
  }

  /** Sends the other colours across the flooded board, and then its own again. */
  celebrate(now: number): void {
    const { tiles, paints } = this.picture;
    const others = paints.filter((_, color) => color !== tiles.color(0)).slice(0, 3);
    [...others, undefined].forEach((paint, i) => {
      this.addWave(now + (i + 1) * VICTORY_WAVE_MS, 2 * RIPPLE_MS, paint?.css);
    });
  }

  isMoving(now: number): boolean {
    return this.isSplashing(now) || this.waves.some((wave) => now < wave.ends);
  }

  frame(now: number): Frame {
    // A wave that has passed hides all before it.
    this.waves = this.waves.slice(this.waves.findLastIndex((wave) => now >= wave.ends));
    const { tiles, symbols } = this.picture;
    const dabs = Array.from({ length: tiles.size }, (_, cell) => this.dab(cell, now));
    if (this.isSplashing(now)) this.popIn(dabs, now);
    return { width: tiles.width, height: tiles.height, dabs, symbols };
  }

  private addWave(begins: number, longestMs: number, tint?: string): void {
    const { picture } = this;
    let deepest = 1;
    for (let cell = 0; cell < picture.tiles.size; cell++) {
      deepest = Math.max(deepest, picture.tiles.depth(cell));
    }
    const msPerStep = Math.min(SLOWEST_STEP_MS, longestMs / deepest);
    const ends = begins + deepest * msPerStep + CELL_MS;
    this.waves.push({ picture, begins, msPerStep, ends, tint });
  }

  private dab(cell: number, now: number): Dab {
    const progressOf = ({ picture, begins, msPerStep }: Wave): number =>
      clamp01((now - begins - Math.max(0, picture.tiles.depth(cell)) * msPerStep) / CELL_MS);
    const cssOf = (wave?: Wave): string | undefined =>
      wave?.tint ?? wave?.picture.paints[wave.picture.tiles.color(cell)]?.css;

    const index = this.waves.findLastIndex((wave) => progressOf(wave) > 0);
    const wave = this.waves[index];
    const { tiles, hint, ringed, hasSpotlight } = wave?.picture ?? this.picture;
    const owned = tiles.depth(cell) >= 0;
    const isAside = hasSpotlight && !owned && !ringed?.has(cell);
    return {
      css: cssOf(wave) ?? INK,
      under: cssOf(this.waves[index - 1]) ?? INK,
      color: tiles.color(cell),
      owned,
      start: tiles.depth(cell) === 0,
      hinted: ringed?.has(cell) || (tiles.borders(cell) && tiles.color(cell) === hint),
      scale: owned && wave ? progressOf(wave) : isAside ? ASIDE_SCALE : 1,
    };
  }

  /** The tiles spring up in a ring that widens from the start cell. */
  private popIn(dabs: Dab[], now: number): void {
    const { width, start } = this.picture.tiles;
    const distances = dabs.map((_, cell) =>
      Math.hypot(
        (cell % width) - (start % width),
        Math.floor(cell / width) - Math.floor(start / width),
      ),
    );
    const farthest = Math.max(...distances);
    dabs.forEach((dab, cell) => {
      const delay = ((distances[cell] ?? 0) / farthest) * SPLASH_SWEEP_MS;
      const progress = (now - this.splashBegins - delay) / SPLASH_POP_MS;
      dab.scale = progress > 0 ? springOut(progress) : 0;
    });
  }
}
