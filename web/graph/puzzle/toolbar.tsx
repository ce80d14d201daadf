import { Ellipsis } from "lucide-preact";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { Redo, Undo } from "../../shell/ui/undo-redo";
import { CentreButton, FlowButton, PieceButtons, ToolButton } from "../controls/buttons";
import type { WorldProps } from "../store";
import "./toolbar.css";

/** Hides buttons until they are needed. They stay mounted, so their keyboard shortcuts work. */
export function ShowIf({ when, children }: RenderableProps<{ when: boolean }>): JSX.Element {
  return <div class={when ? "when" : "when hidden"}>{children}</div>;
}

interface Props extends WorldProps {
  /** Whether to hide every button that a beginner does not need yet. */
  isBasic?: boolean;
  /** Whether a phone gets a More button, which opens the tray over the card. */
  hasMore?: boolean;
  /** Buttons that take the place of the tools for a while, such as those after a win. */
  replacement?: ComponentChildren;
  /** The mode's own buttons in the tray. */
  tray?: ComponentChildren;
  /** The mode's own buttons in the main row. */
  children: ComponentChildren;
}

/** The pieces and the most used buttons, and a tray with the rest that a large screen always shows. */
export function Toolbar(props: Props): JSX.Element {
  const { store, view, isBasic, hasMore, replacement, tray, children } = props;
  const world = { store, view };
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [view.tool, !replacement]);
  useHotkeys({
    w: () => store.send("setTool", { tool: "struct" }),
    "mod+v": () => store.send("setTool", { tool: "paste" }),
  });
  const tool = (name: "delete" | "chain" | "select" | "query"): JSX.Element => (
    <ToolButton
      {...world}
      tool={name}
      label={t(`graph.tool.${name}`)}
      tip={t(`graph.tool.${name}.tip`)}
    />
  );
  const showsAll = !isBasic || view.tool !== "struct";

  return (
    <>
      <div class="puzzle-actions">
        <fieldset class={replacement ? "tools replaced" : "tools"} aria-label={t("graph.tools")}>
          <div class="toolbar pieces">
            <PieceButtons {...world} />
          </div>
          <div class="toolbar">
            <ShowIf when={showsAll || view.pieces.length > 0}>
              <Undo store={store} />
            </ShowIf>
            <ShowIf when={showsAll}>{tool("delete")}</ShowIf>
            {children}
            {hasMore && (
              <div class="when more">
                <IconButton
                  icon={Ellipsis}
                  label={t("graph.button.more")}
                  pressed={isOpen}
                  onClick={() => setOpen(!isOpen)}
                />
              </div>
            )}
          </div>
        </fieldset>
        {replacement && <div class="toolbar">{replacement}</div>}
      </div>
      <fieldset
        class={`toolbar tray${isOpen ? " open" : ""}${showsAll ? "" : " hidden"}`}
        aria-label={t("graph.tools.more")}
      >
        {tool("chain")}
        {tool("select")}
        <ShowIf when={view.tool === "query"}>{tool("query")}</ShowIf>
        <Redo store={store} />
        <CentreButton {...world} />
        <ShowIf when={!view.showsFlow}>
          <FlowButton {...world} />
        </ShowIf>
        {tray}
      </fieldset>
    </>
  );
}
