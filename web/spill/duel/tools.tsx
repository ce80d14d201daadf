import { Lightbulb, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { HelpButton } from "../../shell/ui/help";
import "../panels/tools.css";
import { DuelHelp } from "./help";
import type { MatchProps } from "./store";

export function PlayTools({ store, match }: MatchProps): JSX.Element {
  return (
    <div class="tools">
      <IconButton
        icon={Undo2}
        label={t("shell.undo")}
        hotkey="Z"
        keys={["mod+z"]}
        disabled={!match.canTakeBack}
        onClick={() => store.send("takeBack", {})}
      />
      {match.opponent === "computer" && (
        <IconButton
          icon={Lightbulb}
          label={t("spill.hint")}
          hotkey="H"
          disabled={!match.canPick}
          onClick={() => store.send("askHint", {})}
        />
      )}
      <HelpButton>
        <DuelHelp />
      </HelpButton>
    </div>
  );
}
