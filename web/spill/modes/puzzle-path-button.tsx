import { ListOrdered } from "lucide-preact";
import type { JSX } from "preact";
import { lazy } from "../../shell/lazy";
import { t } from "../../shell/messages";
import { DialogButton } from "../../shell/ui/dialog";
import type { Store } from "../store";

const PuzzlePath = lazy(async () => (await import("./puzzle-path")).PuzzlePath);

export function PuzzlePathButton({
  store,
  hotkey,
}: {
  store: Store;
  hotkey?: string;
}): JSX.Element {
  return (
    <DialogButton
      icon={ListOrdered}
      label={t("spill.path")}
      tip={t("spill.path.tip")}
      hotkey={hotkey}
    >
      <PuzzlePath store={store} />
    </DialogButton>
  );
}
