import { CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages";
import { DialogButton } from "./dialog";

/** Its child is a `HelpDialog`. */
export function HelpButton({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <DialogButton icon={CircleHelp} label={t("shell.help")} hotkey="?">
      {children}
    </DialogButton>
  );
}
