import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import "./flag-button.css";
import type { AnyRoundStore } from "./store";

/** Switches the flag mode on and off. It is shown only while tiles can be flagged. */
export function FlagButton({ store }: { store: AnyRoundStore }): JSX.Element | null {
  if (!store.hasFlags) return null;
  return (
    <div class="tool flag-button">
      <IconButton
        icon={Flag}
        label={t("dig.button.flag")}
        tip={t("dig.button.flag.tip")}
        hotkey="X"
        pressed={store.isFlagging.value}
        onClick={() => store.toggleFlagMode()}
      />
    </div>
  );
}
