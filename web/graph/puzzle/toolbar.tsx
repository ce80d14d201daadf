import { Ellipsis } from "lucide-preact";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { Redo, Undo } from "../../shell/ui/undo-redo";
import { CentreButton, FlowButton, PieceButtons, ToolButton } from "../controls/buttons";
import type { WorldProps } from "../store";
import "./toolbar.css";

/** Hides buttons until they are needed. They stay mounted, so their keyboard shortcuts work. */
export function ShowIf({ when, children }: RenderableProps<{ when: boolean }>): JSX.Element {
  return <div class={when ? "when" : "when idle"}>{children}</div>;
}

interface Props extends WorldProps {
  /** The tray covers the card, so it closes whenever this text changes. */
  cardState: string;
  /** Whether to hide every button that a beginner does not need yet. */
  isBasic?: boolean;
  /** Whether the pieces get a row of their own. */
  hasPieceRow?: boolean;
  /** The mode's own buttons in the tray. */
  tray?: ComponentChildren;
  /** The mode's own buttons in the main row. */
  children: ComponentChildren;
}

/** A row of the most used buttons, and a tray with the rest. On a large screen the tray stays open. */
export function Toolbar(props: Props): JSX.Element {
  const { store, view, cardState, isBasic, hasPieceRow, tray, children } = props;
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [view.tool, cardState]);
  useHotkeys({
    w: () => store.send("setTool", { tool: "struct" }),
    "mod+v": () => store.send("setTool", { tool: "paste" }),
  });
  const hasTray = !isBasic || view.paused || (view.tool !== "struct" && view.tool !== "delete");

  return (
    <>
      <fieldset class="toolbar" aria-label="Action">
        <div class={hasPieceRow ? "own-row" : "when"}>
          <PieceButtons {...props} />
        </div>
        <ShowIf when={!isBasic || view.tool === "delete"}>
          <ToolButton tool="delete" {...props} />
        </ShowIf>
        <ShowIf when={!isBasic || view.canUndo}>
          <Undo store={store} />
        </ShowIf>
        <ShowIf when={!isBasic}>{children}</ShowIf>
        <div class={hasTray ? "when more" : "when idle"}>
          <IconButton
            icon={Ellipsis}
            label="More"
            pressed={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </div>
      </fieldset>
      <fieldset class={`tray${isOpen ? " open" : ""}${hasTray ? "" : " idle"}`} aria-label="More">
        <ToolButton tool="chain" {...props} />
        <ToolButton tool="select" {...props} />
        <ShowIf when={view.tool === "query"}>
          <ToolButton tool="query" {...props} />
        </ShowIf>
        <Redo store={store} />
        <CentreButton {...props} />
        <ShowIf when={!view.showsFlow}>
          <FlowButton {...props} />
        </ShowIf>
        {tray}
      </fieldset>
    </>
  );
}
