// The buttons that Classic's panels and a puzzle's toolbar share.
import type { Tool } from "@core/graph";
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
import { type Buildable, factsOf, looks } from "../pieces";
import type { Store, View } from "../store";

export interface Props {
  store: Store;
  view: View;
}

type Choice = Exclude<Tool, "paste">;

const faces: Record<Choice, IconButtonProps> = {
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

/** A second press puts Chain down again, and in a puzzle any tool. */
export function ToolButton({ store, view, tool }: Props & { tool: Choice }): JSX.Element {
  const pressed = tool === view.tool || (tool === "select" && view.tool === "paste");
  const putsDown = tool === view.tool && (tool === "chain" || view.goal !== null);
  const choose = (): void => void store.send("setTool", { tool: putsDown ? "struct" : tool });
  return <IconButton {...faces[tool]} pressed={pressed} onClick={choose} />;
}

export function PieceButtons({ store, view }: Props): JSX.Element {
  const builds = view.tool === "struct" || view.tool === "chain";
  return (
    <>
      {view.pieces.map((piece, i) => (
        <IconButton
          key={piece.kind}
          icon={looks[piece.kind as Buildable].icon}
          label={piece.left === null ? piece.title : `${piece.title} ×${piece.left}`}
          tip={factsOf(piece)}
          hotkey={String(i + 1)}
          pressed={builds && piece.kind === view.piece}
          onClick={() => store.send("setPiece", { kind: piece.kind })}
        />
      ))}
    </>
  );
}

export function CentreButton({ store, view }: Props): JSX.Element {
  return (
    <IconButton
      icon={LocateFixed}
      label="Centre"
      tip={view.goal ? "Show the goal" : "Centre on 0,0"}
      hotkey="Space"
      onClick={() => store.send("center", {})}
    />
  );
}

export function PauseButton({ store, view: { speed, paused } }: Props): JSX.Element {
  return (
    <IconButton
      icon={paused ? Play : Pause}
      label={paused ? "Resume" : "Pause"}
      hotkey="P"
      onClick={() => store.send("setPace", { speed, paused: !paused })}
    />
  );
}

export function SpeedButton({ store, view: { speed, speeds, paused } }: Props): JSX.Element {
  const next = speeds[speeds.indexOf(speed) + 1] ?? 1;
  return (
    <IconButton
      icon={FastForward}
      label={`Speed ${speed}×`}
      hotkey="F"
      onClick={() => store.send("setPace", { speed: next, paused })}
    />
  );
}

export function FlowButton({ store, view }: Props): JSX.Element {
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
