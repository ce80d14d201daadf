import { type Signal, signal } from "@preact/signals";
import wasmUrl from "@wasm/editor.wasm?url";
import { Core, compile, refusalOf } from "../../shell/core";
import { Autosave } from "../../shell/storage/autosave";
import type { Commands, Draft, EditorProtocol } from "./protocol";

/** Ties the level being made to its save. */
export class EditorStore {
  readonly draft: Signal<Draft>;
  private readonly autosave: Autosave;

  private constructor(private readonly core: Core<EditorProtocol>) {
    this.autosave = new Autosave(core, (save) => {
      this.draft.value = core.call("load", { save });
    });
    this.draft = signal(core.call("view", {}));
  }

  static async open(): Promise<EditorStore> {
    const store = new EditorStore(await Core.start(await compile(wasmUrl)));
    await store.autosave.resume("graph-editor");
    return store;
  }

  /** Returns the reason if the core refuses. */
  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): string | undefined {
    return refusalOf(() => {
      this.draft.value = this.core.call(type, fields);
      void this.autosave.write();
    });
  }
}
