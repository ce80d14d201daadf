import { Check, ClipboardPaste, Copy, RotateCw, Scissors, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import { press } from "../device";
import type { WorldProps, WorldView } from "../store";

export function usesClipboard({ tool }: WorldView): boolean {
  return tool === "select" || tool === "paste";
}

/** The message and the buttons that are shown while the player selects or pastes. */
export function Clipboard({ store, view }: WorldProps): JSX.Element {
  const copy = (): void => void store.send("copySelection", { cuts: false });
  const cut = (): void => void store.send("copySelection", { cuts: true });
  const remove = (): void => void store.send("deleteSelection", {});
  const finish = (): void => void store.send("setTool", { tool: "struct" });
  const isPasting = view.tool === "paste";
  // These shortcuts work even when nothing is selected and the buttons are hidden.
  const edits = { "mod+c": copy, "mod+x": cut, delete: remove, backspace: remove };
  useHotkeys({ escape: finish, ...(!isPasting && edits) });

  if (isPasting) {
    return (
      <>
        <p role="status">
          <strong>Paste {countOf(view.copied, "struct")}</strong> {press} to place, or drag to aim.
        </p>
        <IconButton
          icon={RotateCw}
          label="Rotate"
          hotkey="R"
          onClick={() => store.send("rotateClipboard", {})}
        />
        <IconButton icon={Check} label="Done" onClick={finish} />
      </>
    );
  }
  if (view.selected === 0) {
    return (
      <>
        <p role="status">
          <strong>Select</strong> Drag a box around some structs, to copy, turn or delete them.
        </p>
        {view.copied > 0 && (
          <IconButton
            icon={ClipboardPaste}
            label="Paste"
            onClick={() => store.send("setTool", { tool: "paste" })}
          />
        )}
      </>
    );
  }
  return (
    <>
      <p role="status">
        <strong>{countOf(view.selected, "struct")}</strong>{" "}
        {view.selected === 1 && "Drag it to move it."}
      </p>
      <IconButton icon={Copy} key="copy" label="Copy" onClick={copy} />
      <IconButton icon={Scissors} key="cut" label="Cut" onClick={cut} />
      <IconButton icon={Trash2} label="Remove" tip="Delete them" onClick={remove} />
    </>
  );
}
