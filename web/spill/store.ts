import { type Signal, signal } from "@preact/signals";
import { today } from "../shell/calendar";
import { Core, randomSeed, refusalOf } from "../shell/core";
import { Autosave } from "../shell/storage/autosave";
import {
  type Commands,
  type Options,
  type Preview,
  type Question,
  type SpillProtocol,
  Tiles,
  type View,
} from "./protocol";
import { Solver } from "./solver";

/** The game after a command. */
export interface Moment extends View {
  tiles: Tiles;
  cause: keyof Commands;
}

/** Ties the core to its saves and its solver, and holds what the screen shows. */
export class Store {
  readonly now: Signal<Moment>;
  private readonly autosave: Autosave;
  private asked = "null";

  private constructor(
    private readonly core: Core<SpillProtocol>,
    private readonly solver: Solver,
  ) {
    this.autosave = new Autosave(core, (save) => this.run("load", { save }));
    this.now = signal(this.call("new", { seed: randomSeed() }));
  }

  static async open(module: WebAssembly.Module): Promise<Store> {
    const store = new Store(await Core.start(module), new Solver(module));
    await store.autosave.resume("spill");
    void store.autosave.write();
    store.now.subscribe(({ question }) => store.pose(question));
    return store;
  }

  /** Returns the reason if the core refuses. */
  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): string | undefined {
    const refusal = refusalOf(() => this.run(type, fields));
    if (!refusal) void this.autosave.write();
    return refusal;
  }

  restart(): void {
    this.send("restart", { seed: randomSeed() });
  }

  preview(options: Options): Preview & { tiles: Tiles } {
    const preview = this.core.call("preview", { options });
    return { ...preview, tiles: new Tiles(options.width, options.height, this.core.copyData()) };
  }

  private run<Type extends keyof Commands>(type: Type, fields: Commands[Type]): void {
    this.now.value = this.call(type, fields);
  }

  private call(type: keyof Commands, fields: Commands[keyof Commands]): Moment {
    const view = this.core.call(type, { ...fields, today: today() });
    const { width, height } = view.game.options;
    return { ...view, tiles: new Tiles(width, height, this.core.copyData()), cause: type };
  }

  private async pose(board: Question | null): Promise<void> {
    const key = JSON.stringify(board);
    if (key === this.asked) return;
    this.asked = key;
    if (!board) return this.solver.cancel();
    // Without a worker the page stalls for a moment, which is better than a game with no limit.
    const solution = await this.solver.ask(board).catch(() => this.core.call("solve", { board }));
    this.send("answer", { board, solution });
  }
}
