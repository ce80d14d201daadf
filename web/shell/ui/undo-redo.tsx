import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages";
import { IconButton } from "./button";

interface Props<Request = "undo" | "redo"> {
  store: {
    readonly now: { readonly value: { canUndo: boolean; canRedo: boolean } };
    send(type: Request, fields: Record<string, never>): unknown;
  };
  /** Slows the repeat of a held hotkey. Set it if each step repaints much of the screen. */
  flashes?: boolean;
  /** Disables Redo, whatever the store says. */
  isOver?: boolean;
}

export function Undo({ store, flashes }: Props<"undo">): JSX.Element {
  const undo = (): void => void store.send("undo", {});
  const disabled = !store.now.value.canUndo;
  return (
    <IconButton
      icon={Undo2}
      label={t("shell.undo")}
      repeats
      hotkey="Z"
      keys={["mod+z"]}
      onClick={undo}
      {...{ flashes, disabled }}
    />
  );
}

export function Redo({ store, flashes, isOver = false }: Props): JSX.Element {
  const redo = (): void => void store.send("redo", {});
  const disabled = !store.now.value.canRedo || isOver;
  const keys = ["mod+y", "mod+shift+z"];
  return (
    <IconButton
      icon={Redo2}
      label={t("shell.redo")}
      repeats
      hotkey="Y"
      onClick={redo}
      {...{ keys, flashes, disabled }}
    />
  );
}

export function UndoRedo(props: Props): JSX.Element {
  return (
    <>
      <Undo {...props} />
      <Redo {...props} />
    </>
  );
}
