import { type Signal, signal } from "@preact/signals";
import wasmUrl from "@wasm/boards.wasm?url";
import { Core, compile, refusalOf } from "../../shell/core";
import { Autosave } from "../../shell/storage/autosave";
import { Tiles } from "../protocol";
import type {
  BoardChoice,
  Commands,
  Draft,
  EditorProtocol,
  FileSummary,
  Format,
  Outline,
} from "./protocol";

export type Tiled<T> = T & { tiles: Tiles };

/** Ties the board being painted to its save. */
export class EditorStore {
  readonly draft: Signal<Tiled<Draft>>;
  private readonly autosave: Autosave;

  private constructor(private readonly core: Core<EditorProtocol>) {
    this.autosave = new Autosave(core, (save) => this.run("load", { save }));
    this.draft = signal(this.withTiles(core.call("look", {})));
  }

  static async open(): Promise<EditorStore> {
    const store = new EditorStore(await Core.start(await compile(wasmUrl)));
    await store.autosave.resume("spill-editor");
    return store;
  }

  /** Returns the reason if the core refuses. */
  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): string | undefined {
    const refusal = refusalOf(() => this.run(type, fields));
    if (!refusal) void this.autosave.write();
    return refusal;
  }

  /** Throws a `Refusal`, as does `preview`. */
  read(bytes: string, format: Format | null): FileSummary {
    return this.core.call("read", { bytes, format });
  }

  preview(choice: BoardChoice): Tiled<Outline> {
    return this.withTiles(this.core.call("preview", choice));
  }

  private run(type: keyof Commands, fields: Commands[keyof Commands]): void {
    this.draft.value = this.withTiles(this.core.call(type, fields));
  }

  private withTiles<T extends Outline>(outline: T): Tiled<T> {
    return { ...outline, tiles: new Tiles(outline.width, outline.height, this.core.copyData()) };
  }
}
