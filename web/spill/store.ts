import type { Protocol } from "@core/spill";
import { answerQuestions } from "../shell/background-worker";
import type { Core } from "../shell/core";
import { Store as GameStore } from "../shell/store";
import { Tiles } from "./tiles";

/** The game's view at one time, with the request that led to it. */
export type GameSnapshot = Store["now"]["value"];

/** The store of the main Color Spill game. */
export class Store extends GameStore<Protocol, { tiles: Tiles }> {
  /** The solver's best solution so far, while it is still searching. */
  bestSoFar?: ReturnType<typeof answerQuestions<Protocol, unknown>>;

  constructor(core: Core<Protocol>) {
    super(core, "spill", ({ game: { options }, data }) => ({ tiles: new Tiles(options, data) }));
  }

  override async open(): Promise<this> {
    await super.open();
    this.bestSoFar = answerQuestions(this);
    return this;
  }

  /**
   * Shows no notice, because it would cover Restart just after that was pressed. The toolbar offers the way back.
   */
  protected override announceSetAside(): void {}
}
