import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { UndoRedo } from "../../shell/ui/undo-redo";
import {
  CentreButton,
  FlowButton,
  PauseButton,
  SpeedButton,
  ToolButton,
} from "../controls/buttons";
import type { ClassicProps } from "../store";
import "./controls.css";
import { PieceButton } from "./pieces";

/** The buttons that choose Classic's tool and piece. */
export function ToolPanel(props: ClassicProps): JSX.Element {
  useHotkeys({ "mod+v": () => props.store.send("setTool", { tool: "paste" }) });
  return (
    <fieldset class="actions" aria-label={t("classic.tools")}>
      {(["query", "struct", "delete", "chain", "select"] as const).map((tool) => (
        <ToolButton
          key={tool}
          tool={tool}
          label={t(`classic.tool.${tool}`)}
          tip={t(`classic.tool.${tool}.tip`)}
          {...props}
        />
      ))}
      {!props.view.tutorial && <PieceButton {...props} />}
    </fieldset>
  );
}

export function TimeControls(props: ClassicProps): JSX.Element {
  return (
    <div class="controls">
      <UndoRedo store={props.store} />
      <CentreButton {...props} />
      <PauseButton {...props} />
      <SpeedButton {...props} />
      <FlowButton {...props} />
    </div>
  );
}
