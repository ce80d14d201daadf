// The buttons that all modes share.
import type { Tool } from "@core/classic";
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
import { IconButton, type IconButtonProps } from "../../shell/ui/button";
import { type BuildableKind, pieceInfo, pieceStats } from "../pieces";
import type { WorldProps } from "../store";

type ToolName = Exclude<Tool, "paste">;

const toolButtons: Record<ToolName, IconButtonProps> = {
  query: { label: "Query", tip: "Inspect a struct", hotkey: "Q", icon: Search },
  struct: {
    label: "Struct",
    tip: "Place a struct, or drag to connect",
    hotkey: "W",
    icon: CirclePlus,
  },
  delete: { label: "Delete", tip: "Remove structs or a connection", hotkey: "E", icon: Eraser },
  chain: { label: "Chain", tip: "Drag to lay a connected line", hotkey: "A", icon: Waypoints },
  select: {
    label: "Select",
    tip: "Move a struct, or copy, turn or delete a box of them",
    hotkey: "D",
    icon: SquareDashed,
  },
};

/**
 * Selects a tool. A second press switches Chain off again, and any tool in a world with beacons.
 */
export function ToolButton({ store, view, tool }: WorldProps & { tool: ToolName }): JSX.Element {
  const pressed = tool === view.tool || (tool === "select" && view.tool === "paste");
  const switchesOff = tool === view.tool && (tool === "chain" || view.beacons.length > 0);
  const choose = (): void => void store.send("setTool", { tool: switchesOff ? "struct" : tool });
  return <IconButton {...toolButtons[tool]} pressed={pressed} onClick={choose} />;
}

export function PieceButtons({ store, view }: WorldProps): JSX.Element {
  const builds = view.tool === "struct" || view.tool === "chain";
  return (
    <>
      {view.pieces.map((piece, i) => (
        <IconButton
          key={piece.kind}
          icon={pieceInfo[piece.kind as BuildableKind].icon}
          label={piece.left === null ? piece.title : `${piece.title} ×${piece.left}`}
          tip={pieceStats(piece)}
          hotkey={String(i + 1)}
          pressed={builds && piece.kind === view.piece}
          onClick={() => store.send("setPiece", { kind: piece.kind })}
        />
      ))}
    </>
  );
}

export function CentreButton({ store, view }: WorldProps): JSX.Element {
  const tip = view.beacons.length > 0 ? "Show the goal" : "Centre on 0,0";
  const centre = (): void => void store.send("centerCamera", {});
  return <IconButton icon={LocateFixed} label="Centre" tip={tip} hotkey="Space" onClick={centre} />;
}

export function PauseButton({ store, view: { speed, paused } }: WorldProps): JSX.Element {
  const [icon, label] = paused ? [Play, "Resume"] : [Pause, "Pause"];
  const toggle = (): void => void store.send("setSpeed", { speed, paused: !paused });
  return <IconButton icon={icon} label={label} hotkey="P" onClick={toggle} />;
}

export function SpeedButton({ store, view: { speed, speeds, paused } }: WorldProps): JSX.Element {
  const next = speeds[speeds.indexOf(speed) + 1] ?? 1;
  const cycle = (): void => void store.send("setSpeed", { speed: next, paused });
  return <IconButton icon={FastForward} label={`Speed ${speed}×`} hotkey="F" onClick={cycle} />;
}

export function FlowButton({ store, view }: WorldProps): JSX.Element {
  return (
    <IconButton
      icon={Activity}
      label="Flow"
      tip="Show what each connection carries, and which structs are starved"
      hotkey="O"
      pressed={view.showsFlow}
      onClick={() => store.send("showFlow", { on: !view.showsFlow })}
    />
  );
}
