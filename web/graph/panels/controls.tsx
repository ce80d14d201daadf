import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { UndoRedo } from "../../shell/ui/undo-redo";
import {
  CentreButton,
  FlowButton,
  PauseButton,
  type Props,
  SpeedButton,
  ToolButton,
} from "./buttons";
import "./controls.css";
import { PieceChooser } from "./milestones";

/** What a click does in Classic. */
export function Actions(props: Props): JSX.Element {
  useHotkeys({ "mod+v": () => props.store.send("setTool", { tool: "paste" }) });
  return (
    <fieldset class="actions" aria-label="Action">
      {(["query", "struct", "delete", "chain", "select"] as const).map((tool) => (
        <ToolButton key={tool} tool={tool} {...props} />
      ))}
      {!props.view.lesson && <PieceChooser {...props} />}
    </fieldset>
  );
}

export function Controls(props: Props): JSX.Element {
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
