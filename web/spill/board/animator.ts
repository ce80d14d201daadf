import { clamp01, springOut } from "../../shell/motion";
import { INK, type Paint } from "../schemes";
import type { Tiles } from "../tiles";
import type { BoardFrame, CellStyle } from "./painter";

/** What a board should look like once any animation has finished. */
export interface BoardTargetState {
  tiles: Tiles;
  paints: Paint[];
  symbols: boolean;
  /** In a duel, the owned cells that are the second area. */
  rivalCells?: Set<number>;
  hint?: number;
  /** Cells to highlight with a ring, besides those that the hint would absorb. */
  ringed?: Set<number>;
  /** Cells that an explanation is about. They get a flag, unless they have a ring. */
  flagged?: Set<number>;
  /** Draws the other cells smaller, so that the flagged ones stand out on a small board. */
  hasSpotlight?: boolean;
}

/** An animation in which a new board state spreads outwards from the start cell. */
interface ColorWave {
  display: BoardTargetState;
  begins: number;
  msPerStep: number;
  ends: number;
  /** Overrides the flood's colour, for the victory animation. */
  tint?: string;
}

const UNHIGHLIGHTED_SCALE = 0.55;
const CELL_MS = 130;
const RIPPLE_MS = 380;
const SLOWEST_STEP_MS = 26;
const SPLASH_SWEEP_MS = 620;
const SPLASH_POP_MS = 330;
/** Slow enough that no cell changes colour three times in a second. */
const VICTORY_WAVE_MS = 400;

/**
 * Computes each frame of the board's animations. Ripples can overlap, so a move never has to wait.
 */
export class BoardAnimator {
  private waves: ColorWave[] = [];
  private splashBegins = Number.NEGATIVE_INFINITY;

  constructor(private display: BoardTargetState) {
    this.cut(display);
  }

  /** Shows a board state at once, and ends any animation. */
  cut(display: BoardTargetState = this.display): void {
    const past = Number.NEGATIVE_INFINITY;
    this.display = display;
    this.waves = [{ display, begins: past, msPerStep: 0, ends: past }];
    this.splashBegins = past;
  }

  /** Updates the board state without interrupting a running animation. */
  retouch(display: BoardTargetState): void {
    for (const wave of this.waves) if (wave.display === this.display) wave.display = display;
    this.display = display;
  }

  splash(display: BoardTargetState, now: number): void {
    this.cut(display);
    this.splashBegins = now;
  }

  isSplashing(now: number): boolean {
    return now < this.splashBegins + SPLASH_SWEEP_MS + SPLASH_POP_MS;
  }

  ripple(display: BoardTargetState, now: number): void {
    this.splashBegins = Number.NEGATIVE_INFINITY;
    this.display = display;
    this.waves = this.waves.filter((wave) => wave.begins <= now);
    this.addWave(now, RIPPLE_MS);
  }

  /**
   * Plays the victory animation: other colours ripple across the board, and then its own returns.
   */
  celebrate(now: number): void {
    const { tiles, paints } = this.display;
    const others = paints.filter((_, color) => color !== tiles.color(0)).slice(0, 3);
    [...others, undefined].forEach((paint, i) => {
      this.addWave(now + (i + 1) * VICTORY_WAVE_MS, 2 * RIPPLE_MS, paint?.css);
    });
  }

  isMoving(now: number): boolean {
    return this.isSplashing(now) || this.waves.some((wave) => now < wave.ends);
  }

  frame(now: number): BoardFrame {
    // A finished wave covers all earlier ones, so those can be dropped.
    this.waves = this.waves.slice(this.waves.findLastIndex((wave) => now >= wave.ends));
    const { tiles, symbols } = this.display;
    const cells = Array.from({ length: tiles.size }, (_, cell) => this.style(cell, now));
    if (this.isSplashing(now)) this.popIn(cells, now);
    return { width: tiles.width, height: tiles.height, cells, symbols };
  }

  private addWave(begins: number, longestMs: number, tint?: string): void {
    const { display } = this;
    let deepest = 1;
    for (let cell = 0; cell < display.tiles.size; cell++) {
      deepest = Math.max(deepest, display.tiles.depth(cell));
    }
    const msPerStep = Math.min(SLOWEST_STEP_MS, longestMs / deepest);
    const ends = begins + deepest * msPerStep + CELL_MS;
    this.waves.push({ display, begins, msPerStep, ends, tint });
  }

  private style(cell: number, now: number): CellStyle {
    const progressOf = ({ display, begins, msPerStep }: ColorWave): number =>
      clamp01((now - begins - Math.max(0, display.tiles.depth(cell)) * msPerStep) / CELL_MS);
    const cssOf = (wave?: ColorWave): string | undefined =>
      wave?.tint ?? wave?.display.paints[wave.display.tiles.color(cell)]?.css;

    const index = this.waves.findLastIndex((wave) => progressOf(wave) > 0);
    const wave = this.waves[index];
    const { tiles, rivalCells, hint, ringed, flagged, hasSpotlight } =
      wave?.display ?? this.display;
    const owned = tiles.depth(cell) >= 0;
    const isUnhighlighted = hasSpotlight && !owned && !flagged?.has(cell);
    const hinted = ringed?.has(cell) || (tiles.borders(cell) && tiles.color(cell) === hint);
    return {
      css: cssOf(wave) ?? INK,
      under: cssOf(this.waves[index - 1]) ?? INK,
      color: tiles.color(cell),
      owned,
      isRival: rivalCells?.has(cell) ?? false,
      start: tiles.depth(cell) === 0,
      hinted,
      flagged: !hinted && (flagged?.has(cell) ?? false),
      scale: owned && wave ? progressOf(wave) : isUnhighlighted ? UNHIGHLIGHTED_SCALE : 1,
    };
  }

  /** Animates a new board: the tiles pop in, in a ring that expands from the start cell. */
  private popIn(cells: CellStyle[], now: number): void {
    const { width, start } = this.display.tiles;
    const distances = cells.map((_, cell) =>
      Math.hypot(
        (cell % width) - (start % width),
        Math.floor(cell / width) - Math.floor(start / width),
      ),
    );
    const farthest = Math.max(...distances);
    cells.forEach((style, cell) => {
      const delay = ((distances[cell] ?? 0) / farthest) * SPLASH_SWEEP_MS;
      const progress = (now - this.splashBegins - delay) / SPLASH_POP_MS;
      style.scale = progress > 0 ? springOut(progress) : 0;
    });
  }
}
