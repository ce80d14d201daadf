import { Check, ClipboardPaste, Copy, RotateCw, Scissors, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { device } from "../device";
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
          <strong>{t("graph.clipboard.pasting", { count: view.copied })}</strong>{" "}
          {t("graph.clipboard.pasteHelp", { device })}
        </p>
        <IconButton
          icon={RotateCw}
          label={t("graph.clipboard.rotate")}
          repeats
          hotkey="R"
          onClick={() => store.send("rotateClipboard", {})}
        />
        <IconButton icon={Check} label={t("graph.clipboard.done")} onClick={finish} />
      </>
    );
  }
  if (view.selected === 0) {
    return (
      <>
        <p role="status">{t("graph.clipboard.selectHelp")}</p>
        {view.copied > 0 && (
          <IconButton
            icon={ClipboardPaste}
            label={t("graph.clipboard.paste")}
            onClick={() => store.send("setTool", { tool: "paste" })}
          />
        )}
      </>
    );
  }
  return (
    <>
      <p role="status">
        <strong>{t("graph.clipboard.selected", { count: view.selected })}</strong>{" "}
        {view.selected === 1 && t("graph.clipboard.moveHelp")}
      </p>
      <IconButton icon={Copy} key="copy" label={t("graph.clipboard.copy")} onClick={copy} />
      <IconButton icon={Scissors} key="cut" label={t("graph.clipboard.cut")} onClick={cut} />
      <IconButton icon={Trash2} label={t("graph.clipboard.erase")} onClick={remove} />
    </>
  );
}
