import type { ComponentType } from "preact";
import type { ChallengeStore } from "./opener";

/** What a game's page gives to `ChallengeDialog`. `Frame` is a position from its core's replay. */
export interface ChallengeGame<Frame = unknown> {
  store: ChallengeStore;
  /** The route that opens the game's links. */
  path: string;
  /** Names a puzzle without spoiling it, as in "Color Spill, 15×15". */
  titleOf(puzzle: URLSearchParams): string;
  /** Starts a new puzzle of the same kind. */
  rematch(puzzle: URLSearchParams): void;
  /** A game that never sends its moves has no replay. */
  replay?: {
    frameAt(id: number, step: number): Frame & { steps: number };
    /** Draws a frame in a square, as an image with a label. */
    Board: ComponentType<{ frame: Frame }>;
    /** Says in a few words what a frame shows. */
    captionOf(frame: Frame, step: number): string;
  };
  /** Compresses a link's query string, for a game whose page expands it again. */
  shorten?(query: string): string;
}
