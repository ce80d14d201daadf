import type { Kind, Piece } from "@core/graph";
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

interface Look {
  name: string;
  icon: LucideIcon;
  /** What sets it apart, to follow its name in a sentence. */
  talent: string;
  /** The same in Classic, where that differs. */
  onThePlain?: string;
}

export type Buildable = Exclude<Kind, "command" | "beacon">;

export const looks: Record<Buildable, Look> = {
  farm: { name: "Farm", icon: Circle, talent: "makes currency from soil" },
  relay: { name: "Relay", icon: Diamond, talent: "reaches far" },
  hub: { name: "Hub", icon: Hexagon, talent: "has many connections" },
  tower: {
    name: "Tower",
    icon: Triangle,
    talent: "reaches over rock",
    onThePlain: "is a monument here, with no rock to reach over",
  },
  trunk: { name: "Trunk", icon: Square, talent: "sends 3 down one connection" },
  lens: { name: "Lens", icon: Eye, talent: "reaches far, in its row or column" },
  pump: {
    name: "Pump",
    icon: Droplet,
    talent: "makes soil beside water",
    onThePlain: "doubles what the soil in its range yields",
  },
};

export function nameOf(kind: Kind): string {
  if (kind === "command") return "Command Node";
  return kind === "beacon" ? "beacon" : looks[kind].name;
}

/** "Relay: cost 2, range 7, 2 in, 2 out". */
export function factsOf({ title, cost, range, maxInbound, maxOutbound, payload }: Piece): string {
  const carries = payload > 1 ? ` that carries ${payload}` : "";
  return `${title}: cost ${cost}, range ${range}, ${maxInbound} in, ${maxOutbound} out${carries}`;
}
