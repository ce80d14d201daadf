import type { PieceView, StructKind } from "@core/classic";
import {
  Circle,
  Diamond,
  Droplet,
  Eye,
  Hexagon,
  type LucideIcon,
  Square,
  Triangle,
} from "lucide-preact";

interface PieceInfo {
  name: string;
  icon: LucideIcon;
  /** What is special about the piece, as a phrase that can follow its name. */
  ability: string;
  /** The phrase to use in Classic, if it is different there. */
  classicAbility?: string;
}

export type BuildableKind = Exclude<StructKind, "command" | "beacon">;

export const pieceInfo: Record<BuildableKind, PieceInfo> = {
  farm: { name: "Farm", icon: Circle, ability: "makes currency from soil" },
  relay: { name: "Relay", icon: Diamond, ability: "reaches far" },
  hub: { name: "Hub", icon: Hexagon, ability: "has many connections" },
  tower: {
    name: "Tower",
    icon: Triangle,
    ability: "reaches over rock",
    classicAbility: "is a monument here, with no rock to reach over",
  },
  trunk: { name: "Trunk", icon: Square, ability: "sends 3 down one connection" },
  lens: { name: "Lens", icon: Eye, ability: "reaches far, in its row or column" },
  pump: {
    name: "Pump",
    icon: Droplet,
    ability: "makes soil beside water",
    classicAbility: "doubles what the soil in its range yields",
  },
};

export function nameOf(kind: StructKind): string {
  if (kind === "command") return "Command Node";
  return kind === "beacon" ? "beacon" : pieceInfo[kind].name;
}

/** Lists a piece's numbers, as in "Relay: cost 2, range 7, 2 in, 2 out". */
export function pieceStats({
  title,
  cost,
  range,
  maxInbound,
  maxOutbound,
  payload,
}: PieceView): string {
  const carries = payload > 1 ? ` that carries ${payload}` : "";
  return `${title}: cost ${cost}, range ${range}, ${maxInbound} in, ${maxOutbound} out${carries}`;
}
