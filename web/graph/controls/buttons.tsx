// The buttons that all modes share.
import type { Tool } from "@core/classic";
import coin from "@pictures/coin";
import {
  Activity,
  CirclePlus,
  Eraser,
  FastForward,
  LocateFixed,
  Pause,
  Play,
  Search,
  SquareDashed,
  Waypoints,
} from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { IconButton, type IconButtonProps } from "../../shell/ui/button";
import { Picture } from "../../shell/ui/picture";
import { iconOf } from "../pictures/piece-icons";
import { abilityOf, nameOf } from "../pieces";
import type { WorldProps } from "../store";

type ToolName = Exclude<Tool, "paste">;

const toolButtons: Record<ToolName, Pick<IconButtonProps, "hotkey" | "icon">> = {
  query: { hotkey: "Q", icon: Search },
  struct: { hotkey: "W", icon: CirclePlus },
  delete: { hotkey: "E", icon: Eraser },
  chain: { hotkey: "A", icon: Waypoints },
  select: { hotkey: "D", icon: SquareDashed },
};

interface ToolProps extends WorldProps, Pick<IconButtonProps, "label" | "tip"> {
  tool: ToolName;
}

/**
 * Selects a tool. A second press switches Chain off again, and any tool in a world with beacons.
 */
export function ToolButton({ store, view, tool, ...words }: ToolProps): JSX.Element {
  const pressed = tool === view.tool || (tool === "select" && view.tool === "paste");
  const switchesOff = tool === view.tool && (tool === "chain" || view.beacons.length > 0);
  const choose = (): void => void store.send("setTool", { tool: switchesOff ? "struct" : tool });
  return <IconButton {...toolButtons[tool]} {...words} pressed={pressed} onClick={choose} />;
}

export function PieceButtons({ store, view }: WorldProps): JSX.Element {
  const builds = view.tool === "struct" || view.tool === "chain";
  return (
    <>
      {view.pieces.map(({ kind, left, cost }, i) => (
        <div key={kind} class="priced">
          <IconButton
            icon={iconOf(kind)}
            label={
              left === null ? nameOf(kind) : t("graph.piece.left", { name: nameOf(kind), left })
            }
            tip={abilityOf(kind)}
            hotkey={String(i + 1)}
            pressed={builds && kind === view.piece}
            onClick={() => store.send("setPiece", { kind })}
          />
          {left === null && (
            <span class="price" role="img" aria-label={t("graph.goal.cost", { cost })}>
              <Picture art={coin} />
              {cost}
            </span>
          )}
        </div>
      ))}
    </>
  );
}

export function CentreButton({ store }: WorldProps): JSX.Element {
  const centre = (): void => void store.send("centerCamera", {});
  return (
    <IconButton
      icon={LocateFixed}
      label={t("graph.button.centre")}
      tip={t("graph.button.centre.tip")}
      hotkey="Space"
      onClick={centre}
    />
  );
}

/** `starts` is for a game whose clock has yet to run. */
export function PauseButton({
  store,
  view: { speed, paused },
  starts,
}: WorldProps & { starts?: boolean }): JSX.Element {
  const [icon, label] = paused
    ? [Play, t(starts ? "graph.button.start" : "graph.button.resume")]
    : [Pause, t("graph.button.pause")];
  const toggle = (): void => void store.send("setSpeed", { speed, paused: !paused });
  return <IconButton icon={icon} label={label} hotkey="P" onClick={toggle} />;
}

export function SpeedButton({ store, view: { speed, speeds, paused } }: WorldProps): JSX.Element {
  const next = speeds[speeds.indexOf(speed) + 1] ?? 1;
  const cycle = (): void => void store.send("setSpeed", { speed: next, paused });
  return (
    <IconButton
      icon={FastForward}
      label={t("graph.button.speed", { speed })}
      repeats
      hotkey="F"
      onClick={cycle}
    />
  );
}

export function FlowButton({ store, view }: WorldProps): JSX.Element {
  return (
    <IconButton
      icon={Activity}
      label={t("graph.button.flow")}
      tip={t("graph.button.flow.tip")}
      hotkey="O"
      pressed={view.showsFlow}
      onClick={() => store.send("showFlow", { on: !view.showsFlow })}
    />
  );
}
