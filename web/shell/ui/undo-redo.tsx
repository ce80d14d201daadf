import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "./button";

interface Props {
  store: {
    readonly now: { readonly value: { canUndo: boolean; canRedo: boolean } };
    send(type: "undo" | "redo", fields: Record<string, never>): unknown;
  };
  /** Limits how fast a held key repeats, where each step changes much of the screen. */
  flashes?: boolean;
  /** Disables Redo, whatever the store says. */
  isOver?: boolean;
}

/** The Undo and Redo buttons, and their keys. */
export function UndoRedo({ store, flashes, isOver }: Props): JSX.Element {
  const { canUndo, canRedo } = store.now.value;
  const send = (type: "undo" | "redo") => (): void => void store.send(type, {});
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        hotkey="Z"
        keys={["mod+z"]}
        flashes={flashes}
        disabled={!canUndo}
        onClick={send("undo")}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        hotkey="Y"
        keys={["mod+y", "mod+shift+z"]}
        flashes={flashes}
        disabled={!canRedo || isOver}
        onClick={send("redo")}
      />
    </>
  );
}
