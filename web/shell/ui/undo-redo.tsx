import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../hotkeys";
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
export function UndoRedo({ store, flashes, isOver = false }: Props): JSX.Element {
  const { canUndo, canRedo } = store.now.value;
  const undo = (): void => void store.send("undo", {});
  const redo = (): void => void store.send("redo", {});
  useHotkeys({ "mod+z": undo, "mod+y": redo, "mod+shift+z": redo }, { flashes });
  const button = (disabled: boolean, onClick: () => void) => ({ flashes, disabled, onClick });
  return (
    <>
      <IconButton icon={Undo2} label="Undo" hotkey="Z" {...button(!canUndo, undo)} />
      <IconButton icon={Redo2} label="Redo" hotkey="Y" {...button(!canRedo || isOver, redo)} />
    </>
  );
}
