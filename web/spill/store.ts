import type { Protocol } from "@core/spill";
import type { Core } from "../shell/core";
import { answerQuestions } from "../shell/expert";
import { Store as GameStore } from "../shell/store";
import { Tiles } from "./tiles";

export type Moment = Store["now"]["value"];

export class Store extends GameStore<Protocol, { tiles: Tiles }> {
  /** The best solution so far to the question that the solver is on. */
  bestSoFar?: ReturnType<typeof answerQuestions<Protocol, unknown>>;

  constructor(core: Core<Protocol>) {
    super(core, "spill", ({ game: { options }, data }) => ({ tiles: new Tiles(options, data) }));
  }

  override async open(): Promise<this> {
    await super.open();
    this.bestSoFar = answerQuestions(this);
    return this;
  }

  /** The scoreboard shows it. A notice after each Restart would move the board. */
  protected override announceSetAside(): void {}
}
